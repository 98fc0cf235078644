import type { OrderAccess } from "@lbl/domain/order-links";
import { stored } from "../../browser/stored.ts";

export const storedLastOrder = stored("localStorage", "lastOrder", (json): OrderAccess | null => {
  if (typeof json !== "object" || json === null || !("reference" in json && "key" in json))
    return null;
  const { reference, key } = json;
  return typeof reference === "string" && typeof key === "string" ? { reference, key } : null;
});

export function rememberOrder({ reference, key }: OrderAccess): void {
  storedLastOrder.set({ reference, key });
}

/** The key stays out of the confirmation's URL, unless that is the only place that will keep it. */
export function confirmationSearch(order: OrderAccess): { ref?: string; key?: string } {
  return storedLastOrder.isSaved() ? {} : { ref: order.reference, key: order.key };
}
