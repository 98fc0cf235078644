import type { Order } from "../order/order.ts";
import { formatCents } from "../values/rand.ts";
import { QUEUED_STATUSES } from "../workshop/jobs.ts";
import { ledgerOf } from "./ledger.ts";
import { isOnDeposit } from "./standing.ts";

/** The balance after a deposit is asked for once the printing is done. */
export function isBalanceAsked(order: Order): boolean {
  return isOnDeposit(order) && !QUEUED_STATUSES.includes(order.status);
}

/** What a buyer is told of it. Null unless the order is on its deposit. */
export function balanceSentence(order: Order): string | null {
  if (!isOnDeposit(order)) return null;
  const balance = `The balance of ${formatCents(ledgerOf(order).due)} is due`;
  return isBalanceAsked(order) ? `${balance} now.` : `${balance} when the printing is done.`;
}
