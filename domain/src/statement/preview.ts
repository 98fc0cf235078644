import { ledgerOf } from "../money/ledger.ts";
import {
  creditId,
  hasCredit,
  ownerReceiptFor,
  type OrderCredit,
  recordCredit,
} from "../money/statement-credit.ts";
import type { Clock } from "../order/change.ts";
import { fullName, type Order } from "../order/order.ts";
import { toRand } from "../values/rand.ts";
import { type Assignment, assignCredits } from "./assign.ts";
import { doubtsAboutLine, doubtsAboutMark, doubtsAboutPayment } from "./doubts.ts";
import { guesser, waitsFor } from "./guesses.ts";
import type { Match, CreditOutcome, PreviewedCredit } from "./schemas.ts";
import type { Credit } from "./statement.ts";

function outcomeOf(order: Order, credit: Credit): CreditOutcome {
  if (waitsFor(order, credit)) return "exact";
  return credit.cents < ledgerOf(order).due ? "short" : "over";
}

function shown(
  line: Assignment,
  outcome: CreditOutcome,
  order: Order | undefined,
  warnings: string[],
): PreviewedCredit {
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
    warning: warnings.join("\n") || null,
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
  clock: Clock,
): PreviewedCredit[] {
  const lines = assignCredits(credits, orders, matches);
  const copies = new Map(orders.map((order) => [order.reference, order]));
  const listed = new Set(
    lines.flatMap(({ targets }) => targets.map(({ order, credit }) => creditId(order, credit))),
  );
  const copyOf = (order: Order): Order => copies.get(order.reference) ?? order;
  const likelyOrders = guesser(orders, copyOf);

  function tryOn(order: Order, credit: OrderCredit): void {
    copies.set(order.reference, recordCredit(order, credit, clock).order);
  }

  function certain(line: Assignment, order: Order): PreviewedCredit {
    const fresh = line.targets.filter((target) => !hasCredit(copyOf(target.order), target.credit));
    if (fresh.length === 0) return shown(line, "recorded", order, []);
    const confirms_mark = fresh.every((target) =>
      ownerReceiptFor(copyOf(target.order), target.credit),
    );
    const named = line.named.map(copyOf);
    for (const target of fresh) tryOn(copyOf(target.order), target.credit);
    const doubts = [...doubtsAboutLine(line, order), ...doubtsAboutMark(order, line)];
    if (confirms_mark) return { ...shown(line, "recorded", order, doubts), confirms_mark };
    doubts.push(...doubtsAboutPayment(order, { ...line, named }, listed));
    return shown(line, outcomeOf(order, line), order, doubts);
  }

  function guessed(line: Assignment): PreviewedCredit {
    const [order, other] = likelyOrders(line);
    const doubts = doubtsAboutLine(line, order);
    if (!order) return shown(line, "unknown", order, doubts);
    tryOn(order, { ...line, text_checksum: null, occurrence: order.receipts.length + 1 });
    doubts.push(...doubtsAboutMark(order, line));
    if (other) doubts.push(`It also fits ${other.reference}.`);
    return {
      ...shown(line, "likely", order, doubts),
      confirms_mark: ownerReceiptFor(order, line) !== undefined,
    };
  }

  const previews = new Map(
    lines
      .toSorted(
        (a, b) => Number(!a.targets[0]) - Number(!b.targets[0]) || a.date.localeCompare(b.date),
      )
      .map((line) => [
        line,
        line.targets[0] ? certain(line, copyOf(line.targets[0].order)) : guessed(line),
      ]),
  );
  return lines.flatMap((line) => previews.get(line) ?? []);
}
