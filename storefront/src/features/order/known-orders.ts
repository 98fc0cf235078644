import type { OrderAccess } from "@lbl/domain/order/links";
import { LIMITS } from "@lbl/domain/values/limits";
import type { HistoryState } from "@tanstack/react-router";
import { fieldsOf, stored, useStored } from "../../browser/stored.ts";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The reference of the order whose placing led to this page. */
    placed?: string;
  }
}

/** An order that was placed, paid or confirmed in this browser. */
export interface KnownOrder extends OrderAccess {
  /** The shopper has been to PayFast for it. */
  tried_payfast?: boolean;
  /** It was cancelled, and its items were put back in the basket. */
  restored?: boolean;
}

function parseOrder(json: unknown): KnownOrder | null {
  const { reference, key, tried_payfast, restored } = fieldsOf(json);
  if (typeof reference !== "string" || typeof key !== "string") return null;
  if (!/^[\w-]{1,70}$/.test(key)) return null;
  return { reference, key, tried_payfast: tried_payfast === true, restored: restored === true };
}

export const storedLastOrder = stored("localStorage", "lastOrder", parseOrder);

const storedOrders = stored("localStorage", "orders", (json): KnownOrder[] =>
  Array.isArray(json) ? json.flatMap((order) => parseOrder(order) ?? []) : [],
);

/** A browser that has not ordered since the list was added has only its last order. */
function including(orders: KnownOrder[], order: KnownOrder | null): KnownOrder[] {
  const isNew = order && !orders.some(({ reference }) => reference === order.reference);
  return (isNew ? [order, ...orders] : orders).slice(0, LIMITS.rememberedOrders);
}

/** Newest first. */
export function knownOrders(): KnownOrder[] {
  return including(storedOrders.get(), storedLastOrder.get());
}

export function useKnownOrders(): KnownOrder[] {
  return including(useStored(storedOrders), useStored(storedLastOrder));
}

export function useKnownOrder(reference: string | undefined): KnownOrder | undefined {
  return useKnownOrders().find((order) => order.reference === reference);
}

export function rememberOrder(
  { reference, key }: OrderAccess,
  news: Omit<KnownOrder, keyof OrderAccess> = {},
): void {
  storedOrders.set(
    including(knownOrders(), { reference, key }).map((known) =>
      known.reference === reference ? { ...known, key, ...news } : known,
    ),
  );
}

/** Makes it the order that the confirmation page shows. */
export function rememberAsLast({ reference, key }: OrderAccess): void {
  rememberOrder({ reference, key });
  storedLastOrder.set({ reference, key });
}

/** The key stays out of a page's URL, unless that is the only place that will keep it. */
export function orderSearch({ reference, key }: OrderAccess): { ref: string; key?: string } {
  return { ref: reference, key: storedOrders.isSaved() ? undefined : key };
}

/** For an order just placed. History names it, as another tab may soon change which is the last. */
export function confirmationOf(order: OrderAccess): {
  to: "/order-confirmation";
  search: { ref?: string; key?: string };
  state: HistoryState;
} {
  const search = storedLastOrder.isSaved() ? {} : orderSearch(order);
  return { to: "/order-confirmation", search, state: { placed: order.reference } };
}
