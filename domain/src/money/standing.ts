import { goodsHaveLeft } from "../order/ending.ts";
import { isFinal, type Order } from "../order/order.ts";
import { sumOf } from "./entries.ts";
import { ledgerOf } from "./ledger.ts";
import type { Receipt } from "./records.ts";
import type { PaymentState } from "./schemas.ts";

/** What an order's ledger means for the order. */

export function liveReceipts(order: Order): Receipt[] {
  return order.receipts.filter((receipt) => !receipt.voided_at);
}

/** What can still be sent back out of a receipt. An unconfirmed refund counts as sent. */
export function refundable(order: Order, receipt: Receipt): number {
  const taken = order.refunds.filter(
    (refund) => refund.receipt_id === receipt.id && refund.state !== "failed",
  );
  return receipt.voided_at ? 0 : receipt.cents - sumOf(taken);
}

/** It was refunded in full before it left, and the owner has not said whether it still goes out. */
export function isUndecided(order: Order): boolean {
  const { billed, sold, givenBack, due } = ledgerOf(order);
  const isAllBack = billed !== null && sold === 0 && givenBack + due > 0;
  if (!isAllBack || isFinal(order) || goodsHaveLeft(order)) return false;
  return order.refunds.some(({ at, state }) => state === "done" && at > (order.goes_out_at ?? ""));
}

/** Its deposit or its price has been paid, and has not all gone back. A later edit does not stop it. */
export function mayStart(order: Order): boolean {
  const { billed, cancelled, paid, held } = ledgerOf(order);
  const isBacked = paid || held > 0 || order.goes_out_at !== null;
  return (
    billed !== null && !cancelled && isBacked && !isUndecided(order) && !order.moved_in?.is_history
  );
}

/** Its deposit is in. The balance is expected, and is no short payment. */
export function isOnDeposit(order: Order): boolean {
  const { deposit, due, held, billed } = ledgerOf(order);
  return deposit > 0 && billed !== null && held >= deposit && due > 0;
}

/** A free supply has no value for VAT, and so gets no invoice. */
export function isFreeReplacement(order: Order): boolean {
  return order.source === "replacement" && order.totals.total === 0;
}

/** The old site's sales are in its own books. One that is paid only here is invoiced like any other. */
export function getsNoInvoice(order: Order): boolean {
  const receipts = liveReceipts(order);
  const isOldSale = receipts.length === 0 || receipts.some(({ source }) => source === "import");
  return isFreeReplacement(order) || (order.moved_in !== null && isOldSale);
}

export function paymentState(order: Order): PaymentState {
  const { paid, held, refunded, owedBack, due } = ledgerOf(order);
  if (order.status === "cancelled") {
    if (owedBack > 0) return "refund_owed";
    // Only the old site's history holds money that is not owed back.
    if (held > 0) return "paid";
    return refunded > 0 ? "refunded" : "nothing_due";
  }
  if (paid) return refunded > 0 && held === 0 ? "refunded" : "paid";
  if (order.confirming) return "confirming";
  if (due === 0) return "nothing_due";
  return order.payment_method === "payfast" ? "awaiting_payfast" : "awaiting_transfer";
}

/** A removed order stays in sight for as long as money is owed back on it. */
export function isListed(order: Order): boolean {
  return order.removed_at === null || ledgerOf(order).owedBack > 0;
}
