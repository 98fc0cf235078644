import type { Order } from "../order/order.ts";

export interface ReviewNews {
  kind: "review_written";
  review_id: string;
}

/** The ids of the products that its buyer may review. A replacement sends what was bought already. */
export function reviewableProducts(order: Order): string[] {
  const { delivered, status, erased_at, source, lines } = order;
  const hasArrived = delivered || status === "received";
  if (!hasArrived || status === "cancelled" || erased_at || source === "replacement") return [];
  return [
    ...new Set(lines.flatMap(({ goods }) => (goods.kind === "variant" ? goods.product_id : []))),
  ];
}
