import crc32 from "crc-32";
import { ledgerOf } from "../money/ledger.ts";
import { bankDate, type Receipt } from "../money/records.ts";
import { liveReceipts } from "../money/standing.ts";
import {
  creditId,
  hasCredit,
  ownerReceiptFor,
  type OrderCredit,
  receiptsOfCredit,
} from "../money/statement-credit.ts";
import type { Order } from "../order/order.ts";
import { foldText } from "../values/folded-text.ts";
import { MAX_AMOUNT, toCents } from "../values/rand.ts";
import { findReferences } from "../values/reference.ts";
import { invalidField } from "../values/shop-error.ts";
import { likenessTo, wordsOf } from "./payer.ts";
import type { Match } from "./schemas.ts";
import { possibleShares, type Share, sharesAddingUpTo } from "./shares.ts";
import type { Credit } from "./statement.ts";

export interface Target {
  order: Order;
  credit: OrderCredit;
}

/** A credit, with the order that it is known to belong to. */
export interface Assignment extends Credit {
  checksum: number;
  /** As read from the text. */
  reference: string | null;
  /** The orders whose references are in the text. */
  named: Order[];
  /** Several only where the owner has shared it among the orders that it names. */
  targets: Target[];
  /** Another order has a receipt of this day and amount, which no line of this statement explains. */
  recordedFor?: string;
  /** The owner is giving it to its target in place of this order, where it is voided. */
  movedFrom?: Share;
}

export const dayAndAmount = (date: string | null, cents: number): string => `${date}:${cents}`;

/** The statement receipts of these orders, by day and amount. */
function earlierImports(orders: Order[]): Map<string, Share[]> {
  const shares = orders.flatMap((order) =>
    liveReceipts(order)
      .filter(({ source }) => source === "statement")
      .map((receipt) => ({ order, receipt })),
  );
  return Map.groupBy(shares, ({ receipt }) => dayAndAmount(bankDate(receipt), receipt.cents));
}

/** Lines that are alike in every way are told apart by their order, so each finds its own receipt again. */
function checksumsOf(credits: Credit[]): number[] {
  const counts = new Map<string, number>();
  return credits.map(({ date, cents, text }) => {
    const alike = `${dayAndAmount(date, cents)} ${foldText(text)}`;
    counts.set(alike, (counts.get(alike) ?? 0) + 1);
    return crc32.str(`${alike} ${counts.get(alike)}`);
  });
}

/** It was given to its target before, and the owner took it back. */
export const wasVoided = ({ targets }: Assignment): boolean =>
  targets.some(({ order, credit }) => receiptsOfCredit(order, credit).some((one) => one.voided_at));

function isSameBuyer({ customer }: Order, { customer: other }: Order): boolean {
  return customer.email
    ? customer.email === other.email
    : !!customer.phone && customer.phone === other.phone;
}

const recordedShares = ({ targets }: Assignment): Share[] =>
  targets.flatMap(({ order, credit }) =>
    receiptsOfCredit(order, credit).flatMap((receipt) =>
      receipt.voided_at ? [] : { order, receipt },
    ),
  );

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
  const likenesses = new Map(orders.map((order) => [order, likenessTo(order)]));

  function claim(line: Assignment, order: Order, cents = line.cents): void {
    const credit = { date: line.date, cents, occurrence: 1, text_checksum: line.checksum };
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
  const unexplained = ({ date, cents }: Credit): Share[] =>
    (imported.get(dayAndAmount(date, cents)) ?? []).filter(
      ({ receipt }) => !claimed.has(receipt.source_id),
    );
  /** Takes the receipt's own id: a voided one may have left a gap in the numbering. */
  function recognise(line: Assignment, { order, receipt }: Share): void {
    release(line);
    const occurrence = Number(receipt.source_id.split(":")[3]);
    claimed.add(receipt.source_id);
    line.targets.push({ order, credit: { ...receipt, date: line.date, occurrence } });
  }
  const hasSameWords = (line: Assignment, { receipt }: Pick<Share, "receipt">): boolean =>
    receipt.text_checksum === line.checksum;

  const checksums = checksumsOf(credits);
  const lines = credits.map((credit, at) => {
    const read = findReferences(credit.text);
    const named = read.flatMap((one) => byReference.get(one) ?? []);
    const reference = named[0]?.reference ?? read[0] ?? null;
    const line: Assignment = {
      ...credit,
      reference,
      named,
      checksum: checksums[at] ?? 0,
      targets: [],
    };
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
    const share = unexplained(line).find((one) => hasSameWords(line, one));
    if (share) recognise(line, share);
  }
  for (const line of lines.filter((one) => !isRecorded(one))) {
    const [named] = line.named;
    const words = wordsOf(line.text);
    // A returning buyer's banking app remembers the reference of their first order.
    const isTheirs = ({ order }: Share): boolean =>
      named
        ? order === named || (ledgerOf(named).due === 0 && isSameBuyer(order, named))
        : Boolean(likenesses.get(order)?.(words));
    const share = unexplained(line).find(isTheirs);
    if (share) recognise(line, share);
  }

  for (const { index, reference } of matches.toSorted((a, b) => a.index - b.index)) {
    const [line, order] = [lines[index], byReference.get(reference)];
    if (!line || !order || line.targets.some((target) => target.order === order)) continue;
    if (isRecorded(line)) {
      // Only the very line that made a receipt can move it. Other wording may be another payment.
      const [share, another] = recordedShares(line);
      if (!share || another || !hasSameWords(line, share)) continue;
      line.movedFrom = share;
      line.targets = [];
      claim(line, order);
    } else reassign(line, order);
  }

  for (const line of lines)
    if (!isRecorded(line)) line.recordedFor = unexplained(line)[0]?.order.reference;
  return lines;
}

export type CreditToRecord = Target & Pick<Assignment, "movedFrom">;

/** The matched credits that their orders do not have yet, oldest first. */
export function creditsToRecord(
  credits: Credit[],
  orders: Order[],
  matches: Match[],
): CreditToRecord[] {
  const lines = assignCredits(credits, orders, matches);
  const toRecord = matches.flatMap(({ index }, at) => {
    const { cents = 0, targets = [], movedFrom } = lines[index] ?? {};
    if (cents > toCents(MAX_AMOUNT)) {
      throw invalidField(`matches.${at}.index`, "A payment cannot be more than R 1 000 000.00.");
    }
    return targets
      .filter(({ order, credit }) => !hasCredit(order, credit))
      .map((target) => ({ ...target, movedFrom }));
  });
  return toRecord.sort((a, b) => a.credit.date.localeCompare(b.credit.date));
}
