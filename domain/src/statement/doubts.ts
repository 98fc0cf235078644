import { ledgerOf } from "../money/ledger.ts";
import { voidableOwnerReceipts } from "../money/paying.ts";
import { bankDate, type Receipt } from "../money/records.ts";
import { isOnDeposit, liveReceipts } from "../money/standing.ts";
import { ownerReceiptFor } from "../money/statement-credit.ts";
import type { Order } from "../order/order.ts";
import { DAY_MS, localDate } from "../values/calendar.ts";
import { formatCents } from "../values/rand.ts";
import { type Assignment, wasVoided } from "./assign.ts";
import { possibleShares } from "./shares.ts";
import type { Credit } from "./statement.ts";

/** The reasons to look at a credit before confirming it. */

/** Exports of one account can date the same credit this far apart, over a long weekend. */
const SAME_CREDIT_DAYS = 4;

export function doubtsAboutLine(line: Assignment, order?: Order): string[] {
  const { balance_unmoved, recordedFor, movedFrom, date } = line;
  const placed = order && localDate(new Date(order.placed_at));
  return [
    balance_unmoved && "Your balance did not go up, so this may be an unpaid debit order.",
    recordedFor &&
      `The same amount on the same day is already recorded for ${recordedFor}. If it is this payment, move it from that order's page.`,
    movedFrom &&
      `It is recorded for ${movedFrom.order.reference}, and will be taken off that order.`,
    wasVoided(line) && "You recorded it for this order before, and undid that.",
    placed && date < placed && `It came in before the order was placed, on ${placed}.`,
  ].filter((doubt) => typeof doubt === "string");
}

/** With half as the deposit, the balance is the same amount as the mark that this credit would confirm. */
export function doubtsAboutMark(order: Order, credit: Credit): string[] {
  const mark = ownerReceiptFor(order, credit);
  const isLater = mark !== undefined && credit.date > localDate(new Date(mark.at));
  return isLater && isOnDeposit(order) && ledgerOf(order).due === credit.cents
    ? [
        "This is taken for the deposit that you marked. If it is the balance, mark that paid on the order too.",
      ]
    : [];
}

/** `listed` has the ids of the receipts that other lines of this statement account for. */
function twinOf(order: Order, { date, cents }: Credit, listed: Set<string>): string | undefined {
  const isTwin = (receipt: Receipt): boolean =>
    receipt.cents === cents &&
    !listed.has(receipt.source_id) &&
    Math.abs(Date.parse(bankDate(receipt) ?? "") - Date.parse(date)) <= SAME_CREDIT_DAYS * DAY_MS;
  const twin = liveReceipts(order).find(isTwin);
  return (
    twin &&
    `${formatCents(cents)} is already recorded for ${bankDate(twin)}. Check that this is a second payment.`
  );
}

function adviceToShare(order: Order, line: Assignment): string | undefined {
  const { named, cents } = line;
  const references = named.map(({ reference }) => reference);
  if (named.length < 2 || !references.includes(order.reference)) return undefined;
  const marked = possibleShares(line, named)
    .filter(({ receipt }) => receipt.source === "owner")
    .reduce((sum, { receipt }) => sum + receipt.cents, 0);
  if (marked === 0 && named.every((one) => ledgerOf(one).due === 0)) return undefined;
  return [
    `It names more than one order: ${references.join(", ")}.`,
    `Mark each paid by hand with its share, ${formatCents(cents)} in all, then open this statement again.`,
    ...(marked > 0 ? [`Your marks come to ${formatCents(marked)}.`] : []),
  ].join(" ");
}

/** Why a credit that is new to `order` may not be new money, or not meant for it. */
export function doubtsAboutPayment(order: Order, line: Assignment, listed: Set<string>): string[] {
  const { due, paid } = ledgerOf(order);
  const isCancelled = order.status === "cancelled";
  const isOver = line.cents > due;
  const othersWait = line.named.some(
    (one) => one.reference !== order.reference && ledgerOf(one).due > 0,
  );
  const mayBeShared = isOver || (line.cents < due && othersWait);
  const advice = mayBeShared ? adviceToShare(order, line) : undefined;
  // Marks are what that advice asks for, so they are then no cause for doubt.
  const [ownReceipt] = isOver && !advice ? voidableOwnerReceipts(order) : [];
  return [
    twinOf(order, line, listed),
    advice,
    ownReceipt &&
      `You marked ${formatCents(ownReceipt.cents)} as paid by hand. If this is that payment, undo your mark on the order first.`,
    isCancelled && "The order is cancelled, so this would be owed back.",
    !isCancelled &&
      !advice &&
      due === 0 &&
      (paid
        ? "The order is already paid, so this would be owed back."
        : "The order came from the old site unpaid, and is closed. This would pay it."),
  ].filter((doubt) => typeof doubt === "string");
}
