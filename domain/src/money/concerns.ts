import { type ExpirySettings, paymentDeadlines } from "../order/deadlines.ts";
import { liveHistory, type Order } from "../order/order.ts";
import { describeHold, isLargeUnpaid } from "../order/unpaid-hold.ts";
import type { Settings } from "../platform/settings.ts";
import { formatRand, toCents, toRand } from "../values/rand.ts";
import { ledgerOf, liveReceipts } from "./ledger.ts";
import type { Concern } from "./owner-schemas.ts";

type Finding = Pick<Concern, "kind" | "amount" | "message">;

function finding(kind: Concern["kind"], cents: number, say: (rand: string) => string): Finding {
  return { kind, amount: toRand(cents), message: say(formatRand(toRand(cents))) };
}

function moneyOwedBack(order: Order, cents: number): Finding {
  const receipts = liveReceipts(order);
  if (order.status === "cancelled") {
    const cancelledAt = liveHistory(order).at(-1)?.at ?? order.placed_at;
    return receipts.some((receipt) => receipt.at > cancelledAt)
      ? finding("late", cents, (rand) => `Paid after it was cancelled. Refund ${rand}.`)
      : finding("refund_owed", cents, (rand) => `Cancelled after payment. Refund ${rand}.`);
  }
  const beforeLast = receipts.slice(0, -1).reduce((total, receipt) => total + receipt.cents, 0);
  return receipts.length > 1 && beforeLast >= toCents(order.totals.total)
    ? finding("double", cents, (rand) => `Paid twice. Refund ${rand}, or undo your own mark.`)
    : finding("over", cents, (rand) => `Paid ${rand} too much. Refund it, or keep it.`);
}

/**
 * What the owner must sort out about an order's money. It is worked out, never stored, so it
 * cannot be lost and goes away by itself once it is dealt with.
 */
export function moneyConcerns(
  order: Order,
  settings: ExpirySettings & Pick<Settings, "unpaid_units_limit">,
  now: Date,
): Concern[] {
  const { due, received, refunded, owedBack } = ledgerOf(order);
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
  } else if (due > 0 && received > refunded) {
    found.push(finding("short", due, (rand) => `Paid in part: ${rand} is still due.`));
  } else if (due > 0 && !order.confirming && now >= paymentDeadlines(order, settings).overdue) {
    found.push(finding("overdue", due, (rand) => `The payment of ${rand} is overdue.`));
  } else if (!order.confirming && isLargeUnpaid(order, settings.unpaid_units_limit)) {
    found.push(finding("large_unpaid", due, () => describeHold(order)));
  }
  return found.map((concern) => ({ ...concern, reference: order.reference, notice_id: null }));
}
