export const INVOICE_KINDS = ["invoice", "credit_note"] as const;

export type InvoiceKind = (typeof INVOICE_KINDS)[number];

export interface Party {
  name: string;
  /** Address and contact details. */
  lines: string[];
  vat_number: string | null;
}

export interface InvoiceLine {
  description: string;
  quantity: number;
  unit_cents: number;
}

/** All that an invoice or credit note prints. It is written once and never read from the order again. */
export interface InvoiceContents {
  /** With a VAT number, it is a tax invoice. */
  seller: Party;
  buyer: Party;
  lines: InvoiceLine[];
  cents: number;
  /** Null unless it is a tax invoice, or a credit note for one. */
  vat_cents: number | null;
  /** How it was paid, or why it is credited. */
  note: string;
  /** The invoice that a credit note is for, and whether it withdraws that altogether. */
  credits: { number: string; withdraws: boolean } | null;
}

export interface Invoice extends InvoiceContents {
  kind: InvoiceKind;
  number: string;
  reference: string;
  /** What it was issued for. Unique, so that nothing is issued twice. */
  cause: string;
  issued_at: string;
}

const PREFIXES: Record<InvoiceKind, string> = { invoice: "INV", credit_note: "CN" };

/** Each kind counts from 1. */
export function invoiceNumber(kind: InvoiceKind, serial: number): string {
  return `${PREFIXES[kind]}-${String(serial).padStart(5, "0")}`;
}

export function invoiceTitle({ kind, vat_cents }: Pick<Invoice, "kind" | "vat_cents">): string {
  if (kind === "credit_note") return "Credit note";
  return vat_cents === null ? "Invoice" : "Tax invoice";
}

/** The invoice that no credit note has withdrawn. `issued` are one order's. */
export function standingInvoice(issued: Invoice[]): Invoice | undefined {
  return issued.find(
    ({ kind, number }) =>
      kind === "invoice" &&
      !issued.some(({ credits }) => credits?.withdraws && credits.number === number),
  );
}

/** The VAT in `cents` of a total. Differences of these add up to the total's VAT exactly. */
export function vatShare(cents: number, total: number, vat: number): number {
  return total === 0 ? 0 : Math.round((cents * vat) / total);
}
