import { localDate } from "../values/calendar.ts";
import { toCents } from "../values/rand.ts";
import { type Account, entriesOf, type Entry } from "./entries.ts";
import { bankDate, type Charge } from "./records.ts";

/** The one place where an order's money is added up. Amounts are in cents. */

/** What the entries so far have done. */
interface Sums {
  /** The order's total, and the VAT in it. */
  price: number;
  vat: number;
  /** The price and VAT by which any part of the price gets its VAT. */
  vatRatio: [vat: number, price: number];
  deposit: number;
  received: number;
  refunded: number;
  /** Of the price, what the buyer was let off: by a write-off, and by refunds once it was paid. */
  writtenOff: number;
  givenBack: number;
  /** Paid over the price and kept. It is no sale, and is on no invoice. */
  kept: number;
  cancelled: boolean;
  /** The last receipt came when nothing was due. */
  paidTwice: boolean;
  /** The latest day on which money came in, by the bank's day where there is one. */
  lastReceiptOn: string | null;
  /** As it was before the last entry, if that was an edit which may yet be taken straight back. */
  beforeEdit: Pick<Sums, "price" | "writtenOff" | "givenBack" | "kept"> | null;
}

export interface Ledger extends Sums {
  /** Received less refunded. */
  held: number;
  /** What the buyer must still pay. */
  due: number;
  /** The rest of the deposit, or else all that is due. */
  dueNow: number;
  /** What the shop holds and should not: all of it on a cancelled order, else the excess. */
  owedBack: number;
  paid: boolean;
  paidOn: string | null;
  /** What its invoice and notes should come to. Null until the deposit, or the price, is paid. */
  billed: number | null;
  /** Money held towards the price. None comes of paying a cancelled order. */
  sold: number;
}

const within = (cents: number, most: number): number => Math.max(0, Math.min(cents, most));

/** An excess goes back first. Beyond it the price comes down, unless just the kept amount is sent. */
function afterRefund(ledger: Ledger, cents: number): Sums {
  const refunded = ledger.refunded + cents;
  // A part payment that is sent back is simply due again.
  if (ledger.cancelled || !ledger.paid) return { ...ledger, refunded };
  const beyond = Math.max(0, cents - ledger.owedBack);
  const offPrice = beyond === ledger.kept ? 0 : Math.min(beyond, ledger.sold);
  return { ...ledger, refunded, givenBack: ledger.givenBack + offPrice };
}

/**
 * An edit can use up a concession or a kept excess, and its very opposite brings them back. One that
 * takes off just what was refunded is no slip: it makes the lines agree with the refund.
 */
function afterEdit(ledger: Ledger, { cents, vat_cents }: Charge): Sums {
  const { price, writtenOff, givenBack, kept, beforeEdit } = ledger;
  const edited = { ...ledger, price: price + cents, vat: ledger.vat + vat_cents, paidTwice: false };
  if (beforeEdit?.price === edited.price) return { ...edited, ...beforeEdit, beforeEdit: null };
  const agrees = givenBack + cents === 0;
  return { ...edited, beforeEdit: agrees ? null : { price, writtenOff, givenBack, kept } };
}

function sumsAfter(before: Ledger, entry: Entry): Sums {
  const { cents } = entry;
  const ledger = { ...before, beforeEdit: null };
  switch (entry.kind) {
    case "receipt": {
      const day = bankDate(entry.receipt) ?? localDate(new Date(entry.at));
      const lastReceiptOn = (ledger.lastReceiptOn ?? "") > day ? ledger.lastReceiptOn : day;
      const paidTwice = ledger.paid && ledger.received > 0;
      return { ...ledger, received: ledger.received + cents, lastReceiptOn, paidTwice };
    }
    case "refund":
      return afterRefund(ledger, cents);
    case "amendment":
      return afterEdit(before, entry.charge);
    case "write_off":
      return { ...ledger, writtenOff: ledger.writtenOff + Math.min(cents, ledger.due) };
    case "kept_excess":
      return { ...ledger, kept: ledger.kept + Math.min(cents, ledger.owedBack) };
    case "cancellation":
      return { ...ledger, cancelled: true, kept: 0 };
  }
}

type Earlier = Pick<Ledger, "paid" | "paidOn" | "billed" | "sold">;

function balanceCancelled(sums: Sums, earlier: Earlier): Ledger {
  const held = sums.received - sums.refunded;
  const paid = earlier.paid || held >= sums.price;
  return {
    ...sums,
    held,
    due: 0,
    dueNow: 0,
    owedBack: held,
    paid,
    paidOn: earlier.paidOn ?? (paid ? sums.lastReceiptOn : null),
    billed: earlier.billed === null ? null : Math.min(earlier.billed, held),
    sold: Math.min(earlier.sold, held),
  };
}

function balance(sums: Sums, earlier: Earlier, at: string): Ledger {
  if (sums.cancelled) return balanceCancelled(sums, earlier);
  const { price, deposit } = sums;
  const held = sums.received - sums.refunded;
  // Only what is still over stays kept, and only what is still short stays let off. So a higher
  // price uses up a kept excess, and more money or a lower price takes a concession back.
  const kept = within(sums.kept, held - (price - sums.writtenOff - sums.givenBack));
  const sold = within(held - kept, price);
  const writtenOff = within(sums.writtenOff, price - sold);
  const givenBack = within(sums.givenBack, price - sold - writtenOff);

  const payable = price - writtenOff - givenBack;
  const due = payable - sold;
  const shortOfDeposit = deposit > 0 ? within(deposit - held, due) : due;
  const isBilled = earlier.billed !== null || shortOfDeposit === 0;
  return {
    ...sums,
    ...{ kept, writtenOff, givenBack, held, sold, due },
    dueNow: isBilled ? due : shortOfDeposit,
    owedBack: held - kept - sold,
    paid: due === 0,
    paidOn: due > 0 ? null : (earlier.paidOn ?? sums.lastReceiptOn ?? localDate(new Date(at))),
    billed: isBilled ? payable : null,
  };
}

/** As it stood when the order was placed. */
export function openingLedger(account: Account): Ledger {
  const amendments = account.charges.filter(({ kind }) => kind === "amendment");
  const price = amendments.reduce((rest, { cents }) => rest - cents, toCents(account.totals.total));
  const vat = amendments.reduce((rest, { vat_cents }) => rest - vat_cents, account.vat_cents);
  const sums: Sums = {
    price,
    vat,
    vatRatio: [vat, price],
    deposit: account.deposit_cents,
    ...{ received: 0, refunded: 0, writtenOff: 0, givenBack: 0, kept: 0 },
    ...{ cancelled: false, paidTwice: false, lastReceiptOn: null, beforeEdit: null },
  };
  return balance(sums, { paid: false, paidOn: null, billed: null, sold: 0 }, account.placed_at);
}

export function ledgerAfter(ledger: Ledger, entry: Entry): Ledger {
  const after = balance(sumsAfter(ledger, entry), ledger, entry.at);
  // An edit that changes nothing on the invoice gets no note, so it may not move a cent of VAT.
  const isBilledAsBefore = after.billed !== null && after.billed === ledger.billed;
  if (entry.kind !== "amendment" || isBilledAsBefore) return after;
  return { ...after, vatRatio: [after.vat, after.price] };
}

export function liveEntries(account: Account): Entry[] {
  return entriesOf(account).filter(({ voided_at }) => !voided_at);
}

/** An order is never changed in place, and a statement asks about each one many times. */
const ledgers = new WeakMap<Account, Ledger>();

/** What the old site closed was settled there, whatever its flags say, unless money has moved here since. */
function replay(account: Account): Ledger {
  const { moved_in, charges, receipts } = account;
  const ledger = liveEntries(account).reduce(ledgerAfter, openingLedger(account));
  const isSettled =
    moved_in?.is_history &&
    charges.length === 0 &&
    receipts.every(({ source, voided_at }) => source === "import" || voided_at);
  return isSettled ? { ...ledger, due: 0, dueNow: 0, owedBack: 0 } : ledger;
}

/** As it stands. What was voided counts as if it had never been entered. */
export function ledgerOf(account: Account): Ledger {
  const ledger = ledgers.get(account) ?? replay(account);
  ledgers.set(account, ledger);
  return ledger;
}

/** The VAT in `cents` of the price. Differences of these add up to the price's VAT exactly. */
export function vatIn({ vatRatio: [vat, price] }: Ledger, cents: number): number {
  return price === 0 ? 0 : Math.round((cents * vat) / price);
}
