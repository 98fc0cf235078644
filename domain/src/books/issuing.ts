import type { Entry } from "../money/entries.ts";
import {
  type Ledger,
  ledgerAfter,
  ledgerOf,
  liveEntries,
  openingLedger,
  vatIn,
} from "../money/ledger.ts";
import { describeReturns } from "../money/returning.ts";
import { getsNoInvoice } from "../money/standing.ts";
import type { Order } from "../order/order.ts";
import type { Settings } from "../platform/settings.ts";
import {
  type Invoice,
  type InvoiceContents,
  type InvoiceKind,
  type Party,
  signOf,
  standingInvoice,
} from "./invoice.ts";
import { buyerOf, invoiceContents, isDebit, noteContents } from "./invoice-contents.ts";

export interface Issuer {
  shop: Settings;
  now: string;
  nextNumber: (kind: InvoiceKind) => string;
}

/** The owner has the invoice `number` made out afresh, to a company or with an address. */
export interface Reissue {
  number: string;
  buyer: Party;
}

/** An entry that changed what an invoiced order should be billed, with the ledger just after it. */
interface Step {
  cause: string;
  reason: string;
  ledger: Ledger;
}

function reasonFor(order: Order, entry: Entry, { cancelled }: Ledger): string {
  switch (entry.kind) {
    case "refund":
      if (entry.returned.length > 0) return `Returned: ${describeReturns(order, entry.returned)}`;
      return cancelled ? "Refund: order cancelled" : "Refund: price reduced or goods returned";
    case "amendment":
      return ["Order changed", ...entry.charge.summary.split("\n")].filter(Boolean).join(". ");
    case "cancellation":
      return "Order cancelled: the unpaid balance";
    case "write_off":
      return entry.charge.summary || "Written off";
    default:
      return "Paid after all: an amount that had been credited";
  }
}

export const noteCause = (invoice: string, cause: string): string => `${invoice}:${cause}`;

/** Those after the last entry that the invoice, or a note on it, already accounts for. */
function stepsSince(order: Order, invoice: Invoice, issued: Invoice[]): Step[] {
  const isAccountedFor = ({ cause }: Entry): boolean =>
    invoice.includes.includes(cause) ||
    issued.some((note) => note.cause === noteCause(invoice.number, cause));
  let steps: Step[] = [];
  let before = openingLedger(order);
  for (const entry of liveEntries(order)) {
    const ledger = ledgerAfter(before, entry);
    if (isAccountedFor(entry)) steps = [];
    else if (before.billed !== null && before.billed !== ledger.billed) {
      steps.push({ cause: entry.cause, reason: reasonFor(order, entry, ledger), ledger });
    }
    before = ledger;
  }
  return steps;
}

/**
 * The invoices and notes that an order should have and does not, in order. It compares the order's
 * ledger with what was `issued`, so it can be asked at any time and any number of times.
 */
export function documentsDue(
  order: Order,
  issued: Invoice[],
  issuer: Issuer,
  reissue?: Reissue,
): Invoice[] {
  if (issued.length === 0 && getsNoInvoice(order)) return [];
  const all = [...issued];
  const { reference } = order;
  function issue(kind: InvoiceKind, cause: string, contents: InvoiceContents): Invoice {
    const number = issuer.nextNumber(kind);
    const document = { ...contents, kind, cause, reference, number, issued_at: issuer.now };
    all.push(document);
    return document;
  }
  const net = (invoice: Invoice, figure: "cents" | "vat_cents"): number =>
    all
      .filter((one) => one === invoice || one.adjusts?.number === invoice.number)
      .reduce((sum, one) => sum + signOf(one) * (one[figure] ?? 0), 0);

  /** Brings the invoice and its notes to what `ledger` bills. Without one, it withdraws the invoice. */
  function adjust(invoice: Invoice, cause: string, reason: string, ledger?: Ledger): void {
    const billed = ledger?.billed ?? 0;
    const cents = billed - net(invoice, "cents");
    const vat = ledger && invoice.vat_cents !== null ? vatIn(ledger, billed) : 0;
    const vat_cents = vat - net(invoice, "vat_cents");
    if (ledger && cents === 0 && vat_cents === 0) return;
    const contents = noteContents(invoice, { cents, vat_cents, reason, withdraws: !ledger });
    issue(
      isDebit({ cents, vat_cents }) ? "debit_note" : "credit_note",
      noteCause(invoice.number, cause),
      contents,
    );
  }

  const now = ledgerOf(order);
  let invoice = standingInvoice(issued);
  const newBuyer = reissue && reissue.number === invoice?.number ? reissue.buyer : undefined;
  if (invoice && (now.billed === null || newBuyer)) {
    const why =
      now.billed === null ? ": the payment was recorded in error" : ", to be made out afresh";
    adjust(invoice, "withdrawn", `Invoice withdrawn${why}`);
    invoice = undefined;
  }
  if (now.billed === null) return all.slice(issued.length);

  const count = issued.filter(({ kind }) => kind === "invoice").length;
  const contents = (): InvoiceContents =>
    invoiceContents(order, issuer.shop, newBuyer ?? buyerOf(order));
  invoice ??= issue("invoice", `${reference}:${count + 1}`, contents());
  if (net(invoice, "cents") !== now.billed) {
    for (const { cause, reason, ledger } of stepsSince(order, invoice, issued)) {
      adjust(invoice, cause, reason, ledger);
    }
  }
  // What no single entry explains, as when a write-off or a payment has been voided.
  adjust(invoice, `correction:${all.length}`, "Correction to the amount charged", now);
  return all.slice(issued.length);
}
