import { type ExpirySettings, paymentDeadlines } from "../order/deadlines.ts";
import { liveHistory, type Order } from "../order/order.ts";
import { describeHold, isLargeUnpaid } from "../order/unpaid-hold.ts";
import type { Settings } from "../platform/settings.ts";
import { formatCents, toRand } from "../values/rand.ts";
import { isBalanceAsked } from "./balance.ts";
import { ledgerOf } from "./ledger.ts";
import type { Concern } from "./owner-schemas.ts";
import { isOnDeposit, isUndecided, liveReceipts } from "./standing.ts";

type ConcernSettings = ExpirySettings & Pick<Settings, "unpaid_units_limit">;
type Finding = Pick<Concern, "kind" | "amount" | "message">;

function finding(kind: Concern["kind"], cents: number, say: (rand: string) => string): Finding {
  return { kind, amount: toRand(cents), message: say(formatCents(cents)) };
}

function moneyOwedBack(order: Order, cents: number): Finding {
  const receipts = liveReceipts(order);
  if (order.status === "cancelled") {
    const cancelledAt = liveHistory(order).at(-1)?.at ?? order.placed_at;
    return receipts.some((receipt) => receipt.at > cancelledAt)
      ? finding("late", cents, (rand) => `Paid after it was cancelled. Refund ${rand}.`)
      : finding("refund_owed", cents, (rand) => `Cancelled after payment. Refund ${rand}.`);
  }
  return ledgerOf(order).paidTwice
    ? finding("double", cents, (rand) => `Paid twice. Refund ${rand}, or undo your own mark.`)
    : finding("over", cents, (rand) => `Paid ${rand} too much. Refund it, or keep it.`);
}

function moneyDue(order: Order, settings: ConcernSettings, now: Date): Finding[] {
  const { due, dueNow, held, deposit } = ledgerOf(order);
  // Only part of a balance that has been asked for is short.
  if (isOnDeposit(order) && (held === deposit || !isBalanceAsked(order))) return [];
  if (held > 0) return [finding("short", dueNow, (rand) => `Paid in part: ${rand} is still due.`)];
  if (order.confirming) return [];
  if (now >= paymentDeadlines(order, settings).overdue) {
    return [finding("overdue", dueNow, (rand) => `The payment of ${rand} is overdue.`)];
  }
  const isLarge = isLargeUnpaid(order, settings.unpaid_units_limit);
  return isLarge ? [finding("large_unpaid", due, () => describeHold(order))] : [];
}

/**
 * What the owner must sort out about an order's money. It is worked out, never stored, so it
 * cannot be lost and goes away by itself once it is dealt with.
 */
export function moneyConcerns(order: Order, settings: ConcernSettings, now: Date): Concern[] {
  const { due, refunded, owedBack } = ledgerOf(order);
  const found = order.refunds
    .filter((refund) => refund.state === "unconfirmed")
    .map(({ cents }) =>
      finding(
        "refund_unconfirmed",
        cents,
        (rand) => `PayFast has not confirmed the refund of ${rand}.`,
      ),
    );
  if (owedBack > 0) {
    found.push(moneyOwedBack(order, owedBack));
  } else if (isUndecided(order)) {
    const question = "Is it cancelled, or does it still go out?";
    found.push(finding("refunded_in_full", refunded, () => `Refunded in full. ${question}`));
  } else if (due > 0) {
    found.push(...moneyDue(order, settings, now));
  }
  return found.map((concern) => ({ ...concern, reference: order.reference, notice_id: null }));
}
