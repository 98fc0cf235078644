export const INVOICE_KINDS = ["invoice", "credit_note", "debit_note"] as const;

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

/** All that an invoice or a note prints. It is written once and never read from the order again. */
export interface InvoiceContents {
  /** With a VAT number, it is a tax invoice. */
  seller: Party;
  buyer: Party;
  /** The buyer's own order number, and the number of the quotation that they accepted. */
  order_number?: string;
  quotation?: string;
  lines: InvoiceLine[];
  cents: number;
  /** Null unless it is a tax invoice, or a note on one. */
  vat_cents: number | null;
  /** How it was paid, or which invoice it adjusts. */
  note: string;
  /** The invoice that a note is for, and whether it withdraws that altogether. */
  adjusts: { number: string; withdraws: boolean } | null;
  /** The causes of the amendments and write-offs that an invoice's own lines include. */
  includes: string[];
}

export interface Invoice extends InvoiceContents {
  kind: InvoiceKind;
  number: string;
  reference: string;
  /** What it was issued for. Unique, so that nothing is issued twice. */
  cause: string;
  issued_at: string;
}

const PREFIXES: Record<InvoiceKind, string> = {
  invoice: "INV",
  credit_note: "CN",
  debit_note: "DN",
};

/** Each kind counts from 1. */
export function invoiceNumber(kind: InvoiceKind, serial: number): string {
  return `${PREFIXES[kind]}-${String(serial).padStart(5, "0")}`;
}

export function invoiceTitle({ kind, vat_cents }: Pick<Invoice, "kind" | "vat_cents">): string {
  if (kind === "credit_note") return "Credit note";
  if (kind === "debit_note") return "Debit note";
  return vat_cents === null ? "Invoice" : "Tax invoice";
}

/** The invoice that no credit note has withdrawn. `issued` are one order's. */
export function standingInvoice(issued: Invoice[]): Invoice | undefined {
  return issued.find(
    ({ kind, number }) =>
      kind === "invoice" &&
      !issued.some(({ adjusts }) => adjusts?.withdraws && adjusts.number === number),
  );
}

/** The sign of its amount in the books. */
export function signOf({ kind }: Pick<Invoice, "kind">): number {
  return kind === "credit_note" ? -1 : 1;
}

/** Above this many rand a tax invoice must have the buyer's address. */
export const FULL_TAX_INVOICE_ABOVE = 5000;

/** An order that goes to a door, or to a company, has an address already. */
export function needsBillingAddress(
  { vat_number }: { vat_number: string | null },
  { method, total, company }: { method: string; total: number; company?: object | null },
): boolean {
  const hasAddress = method === "locker-to-door" || Boolean(company);
  return vat_number !== null && total > FULL_TAX_INVOICE_ABOVE && !hasAddress;
}
