import type { Match, Outcome, PreviewedCredit } from "../api/owner-statement.ts";
import { DAY_MS } from "../calendar.ts";
import { formatRand, toRand } from "../money.ts";
import type { Moment } from "../order/change.ts";
import { ledgerOf, liveReceipts } from "../order/ledger.ts";
import { fullName, type Order, type Receipt } from "../order/order.ts";
import { voidableMarks } from "../order/paying.ts";
import {
  bankDate,
  couldClearBy,
  creditId,
  hasCredit,
  markFor,
  type OrderCredit,
  ownerMarks,
  recordCredit,
} from "../order/statement-credit.ts";
import { findReferences } from "../reference.ts";
import { type Assignment, assignCredits } from "./assign.ts";
import { likeness } from "./payer.ts";
import type { Credit } from "./statement.ts";

/** Exports of one account can date the same credit this far apart, over a long weekend. */
const SAME_CREDIT_DAYS = 4;

const rand = (cents: number): string => formatRand(toRand(cents));

function outcomeOf(order: Order, { cents }: Credit): Outcome {
  const { due } = ledgerOf(order);
  if (cents === due) return "exact";
  return cents < due ? "short" : "over";
}

/** Why a credit that is new to `order` may not be new money, or not meant for it. */
function doubtAbout(
  order: Order,
  { date, cents, text }: Credit,
  listed: Set<string>,
): string | null {
  const isTwin = (receipt: Receipt): boolean =>
    receipt.cents === cents &&
    !listed.has(receipt.source_id) &&
    Math.abs(Date.parse(bankDate(receipt) ?? "") - Date.parse(date)) <= SAME_CREDIT_DAYS * DAY_MS;
  const twin = liveReceipts(order).find(isTwin);
  if (twin)
    return `${rand(cents)} is already recorded for ${bankDate(twin)}. Check that this is a second payment.`;

  const { due } = ledgerOf(order);
  const [mark] = voidableMarks(order);
  if (mark && cents > due) {
    return `You marked ${rand(mark.cents)} as paid by hand. If this is that payment, undo your mark on the order first.`;
  }
  if (order.status === "cancelled") return "The order is cancelled, so this would be owed back.";
  if (due === 0) return "The order is already paid, so this would be owed back.";
  const namesSeveral = findReferences(text).length > 1;
  return namesSeveral && cents > due
    ? "It names more than one order. Mark each paid by hand instead."
    : null;
}

/** The orders that wait for this amount from someone of this name, or that were marked with it. */
function likelyOrders(credit: Credit, orders: Order[]): Order[] {
  const isMarked = (order: Order): boolean => {
    const mark = markFor(order, credit);
    return mark !== undefined && couldClearBy(mark, credit.date);
  };
  return orders
    .filter((order) => isMarked(order) || ledgerOf(order).due === credit.cents)
    .map((order) => ({
      order,
      score: likeness(credit.text, order),
      marked: Number(isMarked(order)),
    }))
    .filter(({ score }) => score > 0)
    .sort(
      (a, b) =>
        b.score - a.score ||
        b.marked - a.marked ||
        a.order.placed_at.localeCompare(b.order.placed_at),
    )
    .map(({ order }) => order);
}

function shown(
  line: Assignment,
  outcome: Outcome,
  order?: Order,
  doubt?: string | null,
): PreviewedCredit {
  const warnings = [
    line.balance_unmoved && "Your balance did not go up, so this may be an unpaid debit order.",
    line.recordedFor &&
      `The same amount on the same day is already recorded for ${line.recordedFor}.`,
    doubt,
  ];
  return {
    date: line.date,
    amount: toRand(line.cents),
    text: line.text,
    reference: line.reference,
    outcome,
    order: order
      ? {
          reference: order.reference,
          customer_name: fullName(order.customer),
          amount_due: toRand(ledgerOf(order).due),
        }
      : null,
    confirms_mark: false,
    warning: warnings.find((warning) => typeof warning === "string") ?? null,
  };
}

/**
 * What confirming each credit would do, in file order. The credits are tried on copies of the
 * orders, oldest first and guesses last, so that the second of two payments sees the first.
 */
export function previewCredits(
  credits: Credit[],
  orders: Order[],
  matches: Match[],
  moment: Moment,
): PreviewedCredit[] {
  const lines = assignCredits(credits, orders, matches);
  const copies = new Map(orders.map((order) => [order.reference, order]));
  const listed = new Set(
    lines.flatMap(({ target }) => (target ? creditId(target.order, target.credit) : [])),
  );
  const waiting = Map.groupBy(
    orders.flatMap((order) =>
      [...new Set([ledgerOf(order).due, ...ownerMarks(order).map(({ cents }) => cents)])].map(
        (cents) => ({ cents, order }),
      ),
    ),
    ({ cents }) => cents,
  );
  const copyOf = (order: Order): Order => copies.get(order.reference) ?? order;

  function tryOn(order: Order, credit: OrderCredit): void {
    copies.set(order.reference, recordCredit(order, credit, moment).order);
  }

  function certain(line: Assignment, order: Order, credit: OrderCredit): PreviewedCredit {
    if (hasCredit(order, credit)) return { ...shown(line, "recorded", order), warning: null };
    tryOn(order, credit);
    if (markFor(order, credit)) return { ...shown(line, "recorded", order), confirms_mark: true };
    return shown(line, outcomeOf(order, line), order, doubtAbout(order, line, listed));
  }

  function guessed(line: Assignment): PreviewedCredit {
    const candidates = (waiting.get(line.cents) ?? []).map(({ order }) => copyOf(order));
    const [order, ...others] = likelyOrders(line, candidates);
    if (!order) return shown(line, "unknown");
    tryOn(order, { ...line, occurrence: order.receipts.length + 1 });
    const rivals = others.length > 0 ? `It also fits ${others[0]?.reference}.` : null;
    return {
      ...shown(line, "likely", order, rivals),
      confirms_mark: markFor(order, line) !== undefined,
    };
  }

  const previews = new Map(
    lines
      .toSorted((a, b) => Number(!a.target) - Number(!b.target) || a.date.localeCompare(b.date))
      .map((line) => [
        line,
        line.target ? certain(line, copyOf(line.target.order), line.target.credit) : guessed(line),
      ]),
  );
  return lines.flatMap((line) => previews.get(line) ?? []);
}
