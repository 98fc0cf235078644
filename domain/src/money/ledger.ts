import type { Order, Receipt } from "../order/order.ts";
import { toCents } from "../values/rand.ts";
import type { PaymentState } from "./schemas.ts";

/** An order's money, in cents. All of it follows from receipts and finished refunds. */
export interface Ledger {
  paid: boolean;
  received: number;
  refunded: number;
  /** What the buyer must still pay. */
  due: number;
  /** What the shop holds and should not: all of it on a cancelled order, else the excess. */
  owedBack: number;
}

export function liveReceipts(order: Order): Receipt[] {
  return order.receipts.filter((receipt) => !receipt.voided_at);
}

const sum = (entries: { cents: number }[]): number =>
  entries.reduce((total, { cents }) => total + cents, 0);

export function ledgerOf(order: Order): Ledger {
  const total = toCents(order.totals.total);
  const receipts = liveReceipts(order);
  const refunds = order.refunds.filter((refund) => refund.state === "done");
  const movements = [...receipts, ...refunds.map(({ at, cents }) => ({ at, cents: -cents }))].sort(
    (a, b) => a.at.localeCompare(b.at),
  );

  // A refund on a paid order is a gift and leaves it paid; a part payment sent back is due again.
  let held = 0;
  let paid = total === 0;
  for (const { cents } of movements) {
    held += cents;
    paid ||= held >= total;
  }

  const cancelled = order.status === "cancelled";
  return {
    paid,
    received: sum(receipts),
    refunded: sum(refunds),
    due: paid || cancelled ? 0 : total - held,
    owedBack: cancelled ? held : Math.max(0, held - total - order.kept_excess_cents),
  };
}

/** What can still be sent back out of a receipt. An unconfirmed refund counts as sent. */
export function refundable(order: Order, receipt: Receipt): number {
  const taken = order.refunds.filter(
    (refund) => refund.receipt_id === receipt.id && refund.state !== "failed",
  );
  return receipt.voided_at ? 0 : receipt.cents - sum(taken);
}

export function paymentState(order: Order): PaymentState {
  const { paid, received, refunded, owedBack } = ledgerOf(order);
  if (order.status === "cancelled") {
    if (owedBack > 0) return "refund_owed";
    return refunded > 0 ? "refunded" : "nothing_due";
  }
  if (paid) return refunded > 0 && refunded === received ? "refunded" : "paid";
  if (order.confirming) return "confirming";
  return order.payment_method === "payfast" ? "awaiting_payfast" : "awaiting_transfer";
}

/** A removed order stays in sight for as long as money is owed back on it. */
export function isListed(order: Order): boolean {
  return order.removed_at === null || ledgerOf(order).owedBack > 0;
}
