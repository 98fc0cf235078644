import { ShopError } from "../values/shop-error.ts";
import { isFinal, type Order } from "./order.ts";
import type { OrderStatus } from "./status.ts";

/** Something that happened to an order, which someone is to be told about. */
export type OrderNews =
  | { kind: "order_placed" }
  | { kind: "details_given" }
  | { kind: "payment_received"; receipt_id: string }
  | { kind: "status_changed"; entry_id: string; status: OrderStatus; waybill_number: string | null }
  | { kind: "order_amended"; charge_id: string }
  | { kind: "rest_written_off"; charge_id: string }
  | { kind: "payment_reminder" }
  | { kind: "order_cancelled"; by: "buyer" | "owner" | "expiry" }
  | { kind: "refund_made"; request_id: string; cents: number };

/** How long the owner has to undo or correct a tap before the buyer hears of it. */
export const UNDO_SECONDS = 60;

/** The outcome of a rule. It is stored, with its messages, in one transaction. */
export interface OrderChange {
  order: Order;
  news?: OrderNews[];
  /** News that is no longer true. Its messages are withdrawn if they have not left yet. */
  retracted?: OrderNews[];
  /** Not even a webhook goes out. */
  is_quiet?: boolean;
}

/** The time of a change and a source of new ids, which a pure rule cannot get for itself. */
export interface Clock {
  now: string;
  newId: () => string;
}

export function refuseIfErased({ erased_at, reference }: Order): void {
  if (erased_at) throw new ShopError("not_allowed", `Order ${reference} has been erased.`);
}

export function refuseIfFinal(order: Order): void {
  if (!isFinal(order)) return;
  const state = order.status === "cancelled" ? "cancelled" : "closed";
  throw new ShopError("not_allowed", `Order ${order.reference} is ${state}, and that is final.`);
}
