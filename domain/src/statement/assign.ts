import { ledgerOf } from "../money/ledger.ts";
import {
  bankDate,
  creditId,
  hasCredit,
  ownerReceiptFor,
  type OrderCredit,
} from "../money/statement-credit.ts";
import type { Order, Receipt } from "../order/order.ts";
import { MAX_AMOUNT, toCents } from "../values/rand.ts";
import { findReferences } from "../values/reference.ts";
import { invalidField } from "../values/shop-error.ts";
import { likeness } from "./payer.ts";
import type { Match } from "./schemas.ts";
import { possibleShares, sharesAddingUpTo } from "./shares.ts";
import type { Credit } from "./statement.ts";

export interface Target {
  order: Order;
  credit: OrderCredit;
}

/** A credit, with the order that it is known to belong to. */
export interface Assignment extends Credit {
  /** As read from the text. */
  reference: string | null;
  /** The orders whose references are in the text. */
  named: Order[];
  /** Several only where the owner has shared it among the orders that it names. */
  targets: Target[];
  /** Another order has a receipt of this day and amount, which no line of this statement explains. */
  recordedFor?: string;
}

export const dayAndAmount = (date: string | null, cents: number): string => `${date}:${cents}`;

/** The statement receipts of these orders, by day and amount. */
function earlierImports(orders: Order[]): Map<string, { order: Order; id: string }[]> {
  const receipts = orders.flatMap((order) =>
    order.receipts
      .filter(({ source }) => source === "statement")
      .map((receipt) => ({
        order,
        id: receipt.source_id,
        key: dayAndAmount(bankDate(receipt), receipt.cents),
      })),
  );
  return Map.groupBy(receipts, ({ key }) => key);
}

const marksOf = ({ targets }: Assignment): Receipt[] =>
  targets.flatMap(({ order, credit }) => ownerReceiptFor(order, credit) ?? []);

/**
 * Gives each credit its order where that is certain: by its reference, by the receipt that an
 * earlier import made of it, or by the owner's `matches`. Equal credits are numbered in that
 * order, so a credit gets the same number in every import and every format.
 */
export function assignCredits(credits: Credit[], orders: Order[], matches: Match[]): Assignment[] {
  const byReference = new Map(orders.map((order) => [order.reference, order]));
  const imported = earlierImports(orders);
  const claimed = new Set<string>();

  function claim(line: Assignment, order: Order, cents = line.cents): void {
    const credit = { date: line.date, cents, occurrence: 1 };
    while (claimed.has(creditId(order, credit))) credit.occurrence++;
    claimed.add(creditId(order, credit));
    line.targets.push({ order, credit });
  }
  function release(line: Assignment): void {
    for (const { order, credit } of line.targets.splice(0)) claimed.delete(creditId(order, credit));
  }
  function reassign(line: Assignment, order: Order): void {
    release(line);
    claim(line, order);
  }
  const isRecorded = ({ targets }: Assignment): boolean =>
    targets.some(({ order, credit }) => hasCredit(order, credit));
  const unexplained = ({ date, cents }: Credit): Order[] =>
    (imported.get(dayAndAmount(date, cents)) ?? [])
      .filter(({ id }) => !claimed.has(id))
      .map(({ order }) => order);

  const lines = credits.map((credit) => {
    const read = findReferences(credit.text);
    const named = read.flatMap((one) => byReference.get(one) ?? []);
    const reference = named[0]?.reference ?? read[0] ?? null;
    const line: Assignment = { ...credit, reference, named, targets: [] };
    if (named[0]) claim(line, named[0]);
    return line;
  });

  const open = lines.filter((line) => !isRecorded(line));
  const spokenFor = new Set(open.flatMap((line) => (line.named.length === 1 ? marksOf(line) : [])));
  for (const line of open.filter(({ named }) => named.length > 1)) {
    const free = possibleShares(line, line.named).filter(
      ({ receipt }) => !claimed.has(receipt.source_id) && !spokenFor.has(receipt),
    );
    const shares = sharesAddingUpTo(line.cents, free);
    if (shares.length > 0) release(line);
    for (const { order, receipt } of shares) {
      spokenFor.add(receipt);
      claim(line, order, receipt.cents);
    }
  }

  for (const line of lines.filter((one) => !isRecorded(one))) {
    const [named] = line.named;
    // A returning buyer's banking app remembers the reference of their first order.
    const isTheirs = (order: Order): boolean =>
      named
        ? ledgerOf(named).due === 0 &&
          order !== named &&
          order.customer.email === named.customer.email
        : likeness(line.text, order) > 0;
    const order = unexplained(line).find(isTheirs);
    if (order) reassign(line, order);
  }

  for (const { index, reference } of matches.toSorted((a, b) => a.index - b.index)) {
    const [line, order] = [lines[index], byReference.get(reference)];
    if (!line || !order || isRecorded(line)) continue;
    if (!line.targets.some((target) => target.order === order)) reassign(line, order);
  }

  for (const line of lines)
    if (!isRecorded(line)) line.recordedFor = unexplained(line)[0]?.reference;
  return lines;
}

/** The matched credits, oldest first. One that is recorded already stays with the order that has it. */
export function creditsToRecord(credits: Credit[], orders: Order[], matches: Match[]): Target[] {
  const lines = assignCredits(credits, orders, matches);
  const toRecord = matches.flatMap(({ index }, at) => {
    const { cents = 0, targets = [] } = lines[index] ?? {};
    if (cents > toCents(MAX_AMOUNT)) {
      throw invalidField(`matches.${at}.index`, "A payment cannot be more than R 1 000 000.00.");
    }
    return targets.filter(({ order, credit }) => !hasCredit(order, credit));
  });
  return toRecord.sort((a, b) => a.credit.date.localeCompare(b.credit.date));
}
