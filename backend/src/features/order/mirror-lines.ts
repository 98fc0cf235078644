import { type Order, revisionOf } from "@lbl/domain/order/order";
import { toCents } from "@lbl/domain/values/rand";
import type { MedusaContainer, OrderDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import type { DraftShipping } from "../../medusa/cart-draft";
import { itemsOf, vatOn } from "../../medusa/order-draft";
import { replaceOrderLines } from "../../medusa/order-edit";
import { draftShipping } from "../checkout/draft-lines";
import { agreedShipping } from "./agreed-shipping";

export async function shippingOf(
  container: MedusaContainer,
  order: Pick<Order, "delivery" | "totals" | "vat">,
): Promise<DraftShipping> {
  const option = await agreedShipping(container, order.delivery.method);
  const amount = order.totals.shipping_total;
  return { ...draftShipping(option, order.delivery), ...vatOn(order), amount };
}

function isEqual(present: OrderDTO, order: Order, shipping: DraftShipping): boolean {
  const counts = (lines: { id: string; quantity: unknown }[] = []): string =>
    lines
      .map(({ id, quantity }) => `${id} ${Number(quantity)}`)
      .sort()
      .join();
  return (
    counts(present.items) === counts(order.lines) &&
    (present.shipping_methods?.[0]?.shipping_option_id ?? undefined) ===
      shipping.shipping_option_id &&
    toCents(Number(present.shipping_total)) === toCents(order.totals.shipping_total) &&
    toCents(Number(present.total)) === toCents(order.totals.total) &&
    (order.vat !== null || Number(present.tax_total) === 0)
  );
}

/** Makes the lines and totals of Medusa's order those of an amended one. Its payments must follow. */
export async function mirrorLines(container: MedusaContainer, order: Order): Promise<void> {
  if (revisionOf(order) === 1) return;
  const present = await container.resolve(Modules.ORDER).retrieveOrder(order.medusa_order_id, {
    select: ["id", "total", "shipping_total", "tax_total"],
    relations: ["items.tax_lines", "shipping_methods"],
  });
  const shipping = await shippingOf(container, order);
  if (!isEqual(present, order, shipping)) {
    await replaceOrderLines(container, present, itemsOf(order), shipping);
  }
}
