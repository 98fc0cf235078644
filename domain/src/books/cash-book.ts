import { type Account, byTime, entriesOf, type Entry } from "../money/entries.ts";
import { ledgerAfter, openingLedger, vatIn } from "../money/ledger.ts";
import { type Method, METHOD_NAMES } from "../money/payment-method.ts";
import { bankDate } from "../money/records.ts";
import { startOfDay } from "../values/calendar.ts";
import type { Invoice } from "./invoice.ts";

/** As much of an order as the books need. */
export interface BookedOrder extends Account {
  reference: string;
  customer_name: string;
  /** Its invoices and notes, oldest first. */
  issued: Pick<Invoice, "kind" | "number" | "cause">[];
}

export const FIGURES = ["received", "refunded", "fees", "net", "sales", "vat"] as const;

/** In cents. `sales` includes its `vat`. */
export type Figures = Record<(typeof FIGURES)[number], number>;

export interface BookEntry extends Figures {
  at: string;
  order: BookedOrder;
  kind: "Payment" | "Payment undone" | "Refund" | "Order changed";
  /** How it was recorded, in words. */
  method: string;
  /** How the money moved, if any did. */
  paid_by: Method | null;
  payfast_id: string | null;
  bank_date: string | null;
  /** The credit or debit note that goes with it. */
  note: string | null;
}

/** From `start` up to, and without, `end`. Times are ISO 8601 in UTC. */
export interface Span {
  start: string;
  end: string;
}

/** A payment from a statement counts on the day that it was imported, or on the bank's own day. */
export const DATINGS = ["recorded", "bank"] as const;

export type Dating = (typeof DATINGS)[number];

const METHODS = {
  payfast: "PayFast",
  owner: "Marked by hand",
  statement: "Bank statement",
  import: "The old site",
  by_hand: "Refunded by hand",
  cash: METHOD_NAMES.cash,
  "card-machine": METHOD_NAMES["card-machine"],
};

/** An entry being made, or being voided. */
interface Movement {
  at: string;
  entry: Entry;
  undoes: boolean;
}

const isWithin = (at: string, { start, end }: Span): boolean => at >= start && at < end;

const bankDayOf = (entry: Entry): string | null =>
  entry.kind === "receipt" ? bankDate(entry.receipt) : null;

/**
 * What is undone in a later period is taken off there, so a period's figures never change once it is
 * over. What is undone within the period is left out. So, by the bank's days, is any voided credit.
 */
function movementsOf(order: BookedOrder, span: Span, dating: Dating): Movement[] {
  const movements = entriesOf(order).flatMap((entry): Movement[] => {
    const { at, voided_at } = entry;
    const made = { at, entry, undoes: false };
    if (!voided_at) return [made];
    if (dating === "bank" && bankDayOf(entry)) return [];
    if (isWithin(at, span) && isWithin(voided_at, span)) return [];
    return [made, { at: voided_at, entry, undoes: true }];
  });
  return movements.sort(byTime);
}

type Described = Omit<BookEntry, "at" | "order" | "net" | "sales" | "vat" | "note">;

function describe({ entry, undoes }: Movement): Described {
  const nothing = { received: 0, refunded: 0, fees: 0, payfast_id: null, bank_date: null };
  if (entry.kind === "refund") {
    const { method, cents: refunded } = entry;
    const paid_by = method === "by_hand" ? "bank-transfer" : method;
    return { ...nothing, kind: "Refund", method: METHODS[method], paid_by, refunded };
  }
  if (entry.kind !== "receipt")
    return { ...nothing, kind: "Order changed", method: "", paid_by: null };
  const { source, source_id, method, cents, fee_cents } = entry.receipt;
  return {
    kind: undoes ? "Payment undone" : "Payment",
    method: METHODS[method === "bank-transfer" ? source : method],
    paid_by: method,
    received: undoes ? -cents : cents,
    refunded: 0,
    fees: undoes ? -fee_cents : fee_cents,
    payfast_id: source === "payfast" ? source_id : null,
    bank_date: bankDayOf(entry),
  };
}

/** A refund of what an edit took off has no note of its own, and names the edit's. */
function noteFor({ issued }: BookedOrder, entry: Entry, earlier: Entry[]): string | null {
  const noteOf = ({ cause }: Entry): string | undefined =>
    issued.findLast((note) => note.cause.endsWith(`:${cause}`))?.number;
  const cause = earlier.findLast(({ kind, cents }) => kind === "receipt" || cents < 0);
  const isForEdit = entry.kind === "refund" && cause?.kind === "amendment";
  return noteOf(entry) ?? (isForEdit ? noteOf(cause) : null) ?? null;
}

/** Each line is the difference that a movement made to the order's ledger. The old site's payments have none. */
function linesOf(order: BookedOrder, span: Span, dating: Dating): BookEntry[] {
  const opening = openingLedger(order);
  let [live, ledger]: [Entry[], typeof opening] = [[], opening];
  return movementsOf(order, span, dating).flatMap((movement) => {
    const { entry, undoes } = movement;
    const before = ledger;
    live = undoes ? live.filter((other) => other !== entry) : [...live, entry];
    ledger = undoes ? live.reduce(ledgerAfter, opening) : ledgerAfter(before, entry);
    // Once cancelled, a sale lasts for as long as any money is held, whichever payment that was.
    if (ledger.cancelled) ledger = { ...ledger, sold: Math.min(before.sold, ledger.held) };
    if (entry.kind === "receipt" && entry.receipt.source === "import") return [];

    const line = describe(movement);
    const isByBank = dating === "bank" && line.bank_date;
    const at = isByBank ? startOfDay(isByBank).toISOString() : movement.at;
    const sales = ledger.sold - before.sold;
    const vat = vatIn(ledger, ledger.sold) - vatIn(before, before.sold);
    if (!isWithin(at, span) || (line.kind === "Order changed" && !sales && !vat)) return [];
    const net = line.received - line.refunded - line.fees;
    return {
      ...line,
      at,
      order,
      net,
      sales,
      vat,
      note: undoes ? null : noteFor(order, entry, live),
    };
  });
}

/** Every movement of money or of sales in a period, oldest first. */
export function cashBook(
  orders: BookedOrder[],
  span: Span,
  dating: Dating = "recorded",
): BookEntry[] {
  return orders.flatMap((order) => linesOf(order, span, dating)).sort(byTime);
}

export function totalsOf(entries: Figures[]): Figures {
  const totals = { received: 0, refunded: 0, fees: 0, net: 0, sales: 0, vat: 0 };
  for (const entry of entries) for (const figure of FIGURES) totals[figure] += entry[figure];
  return totals;
}
