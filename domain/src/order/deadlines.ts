import { ledgerOf } from "../money/ledger.ts";
import type { Settings } from "../platform/settings.ts";
import { addBusinessDays, DAY_MS, HOUR_MS } from "../values/calendar.ts";
import { isFinal, liveHistory, type Order } from "./order.ts";

export type ExpirySettings = Pick<
  Settings,
  "payfast_expiry_hours" | "transfer_overdue_days" | "transfer_expiry_days"
>;

export interface Deadlines {
  remind: Date;
  overdue: Date;
  cancel: Date;
}

/** No order reaches one of its deadlines sooner after it is placed than this, in milliseconds. */
export function soonestDeadline(settings: ExpirySettings): { transfer: number; payfast: number } {
  return {
    transfer: settings.transfer_overdue_days * DAY_MS,
    payfast: (settings.payfast_expiry_hours * HOUR_MS) / 2,
  };
}

export function paymentDeadlines(order: Order, settings: ExpirySettings): Deadlines {
  const placed = new Date(order.moved_in?.at ?? order.placed_at);
  const transferEnds = addBusinessDays(placed, settings.transfer_expiry_days);
  // The short clock is for a shopper who walks away from PayFast, not for an order agreed in a chat.
  if (order.payment_method !== "payfast" || order.source !== "site") {
    const overdue = addBusinessDays(placed, settings.transfer_overdue_days);
    return { remind: overdue, overdue, cancel: transferEnds };
  }
  // Switching to PayFast starts its clock afresh, but switching to and fro cannot hold stock for ever.
  const allowed = settings.payfast_expiry_hours * HOUR_MS;
  const chosen = Date.parse(order.method_chosen_at);
  const latest = Math.max(transferEnds.getTime(), placed.getTime() + allowed);
  const cancel = new Date(Math.min(chosen + allowed, latest));
  return { remind: new Date(chosen + soonestDeadline(settings).payfast), overdue: cancel, cancel };
}

/** Nobody has paid anything, is paying, or has started on it. */
export function isUntouched(order: Order): boolean {
  const { due, received } = ledgerOf(order);
  return order.status === "pending" && due > 0 && received === 0 && !order.confirming;
}

/** Even a voided receipt shows that the owner is dealing with the order, so it is left to them. */
export function canExpire(order: Order): boolean {
  return isUntouched(order) && order.receipts.length === 0;
}

/** Long enough for a return, or for a parcel whose arrival nobody recorded. */
export const DAYS_UNTIL_CLOSED = { received: 14, couriered: 60 } as const;

export function closingTime(order: Order): Date | null {
  const latest = liveHistory(order).at(-1);
  if (!latest || isFinal(order)) return null;
  if (latest.status !== "received" && latest.status !== "couriered") return null;
  return new Date(Date.parse(latest.at) + DAYS_UNTIL_CLOSED[latest.status] * DAY_MS);
}
