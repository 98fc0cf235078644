import { localDate } from "../values/calendar.ts";
import { type Invoice, type InvoiceLine, invoiceTitle, type Party } from "./invoice.ts";

/** All that one of the shop's PDFs prints. */
export interface Document {
  title: string;
  /** Tells it from the others of its kind, and names its file. */
  name: string;
  issued_at: string;
  facts: string[];
  seller: Party;
  buyer: Party;
  opening?: string;
  lines: InvoiceLine[];
  total: [label: string, cents: number];
  vat_cents: number | null;
  notes: string[];
}

const TOTAL_LABELS = { invoice: "Total", credit_note: "Total credited", debit_note: "Total added" };

export function invoiceDocument(invoice: Invoice): Document {
  const { number, issued_at, seller, buyer, lines, vat_cents, adjusts, quotation, order_number } =
    invoice;
  return {
    ...{ issued_at, seller, buyer, lines, vat_cents, title: invoiceTitle(invoice), name: number },
    facts: [
      `Number ${number}`,
      `Date ${localDate(new Date(issued_at))}`,
      `Order ${invoice.reference}`,
      ...(quotation ? [`Quotation ${quotation}`] : []),
      ...(order_number ? [`Your order number ${order_number}`] : []),
      ...(adjusts ? [`For invoice ${adjusts.number}`] : []),
    ],
    total: [TOTAL_LABELS[invoice.kind], invoice.cents],
    notes: [invoice.note],
  };
}
