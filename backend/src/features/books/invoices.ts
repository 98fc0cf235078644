import {
  type Invoice,
  type InvoiceContents,
  invoiceTitle,
  standingInvoice,
} from "@lbl/domain/books/invoice";
import type { InvoiceLink } from "@lbl/domain/books/invoice-link";
import { spanOf } from "@lbl/domain/books/period";
import type {
  InvoiceListQuery,
  InvoicePage,
  OrderInvoices,
  OwnerInvoice,
} from "@lbl/domain/books/schemas";
import { invoicePath, type OrderAccess } from "@lbl/domain/order/links";
import { toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { INVOICE_MODULE } from "../../modules/invoice";
import type { Invoice as InvoiceModel } from "../../modules/invoice/models/invoice";
import { publicUrl } from "../../runtime/environment";

function toInvoice({
  id,
  kind,
  reference,
  cause,
  issued_at,
  contents,
}: InferTypeOf<typeof InvoiceModel>): Invoice {
  // Only `issueInvoices` writes it. An issued one is never rewritten, so the oldest have `credits`.
  const { credits = null, ...frozen } = contents as unknown as InvoiceContents & {
    credits?: InvoiceContents["adjusts"];
  };
  return {
    ...{ adjusts: credits, includes: [] },
    ...frozen,
    number: id,
    kind,
    reference,
    cause,
    issued_at: new Date(issued_at).toISOString(),
  };
}

/** Oldest first, each invoice followed by its notes. */
export async function listInvoices(
  container: MedusaContainer,
  references: string[],
): Promise<Invoice[]> {
  const rows = await container
    .resolve(INVOICE_MODULE)
    .listInvoices({ reference: references }, { order: { issued_at: "ASC", serial: "ASC" } });
  const all = rows.map(toInvoice);
  return all
    .filter(({ kind }) => kind === "invoice")
    .flatMap((invoice) => [
      invoice,
      ...all.filter(({ adjusts }) => adjusts?.number === invoice.number),
    ]);
}

/** With a `reference`, only among that order's. */
export async function findInvoice(
  container: MedusaContainer,
  number = "",
  reference?: string,
): Promise<Invoice> {
  const id = number.toUpperCase();
  const [row] = /^[A-Z]+-\d+$/.test(id)
    ? await container.resolve(INVOICE_MODULE).listInvoices({ id })
    : [];
  if (row && (reference === undefined || row.reference === reference)) return toInvoice(row);
  throw new ShopError("not_found", "There is no such invoice.");
}

function toLink(invoice: Invoice, url: string): InvoiceLink {
  const { kind, number, issued_at, cents } = invoice;
  return { kind, number, title: invoiceTitle(invoice), issued_at, total: toRand(cents), url };
}

export function buyerLinks(order: OrderAccess, invoices: Invoice[]): InvoiceLink[] {
  return invoices.map((invoice) => toLink(invoice, publicUrl(invoicePath(order, invoice.number))));
}

function toOwnerInvoice(invoice: Invoice): OwnerInvoice {
  const link = toLink(invoice, `/admin/shop/invoices/${invoice.number}`);
  return { ...link, reference: invoice.reference, buyer_name: invoice.buyer.name };
}

export function orderInvoicesReply(order: OrderAccess, invoices: Invoice[]): OrderInvoices {
  const standing = standingInvoice(invoices)?.number ?? null;
  return {
    invoices: invoices.map(toOwnerInvoice),
    standing,
    standing_url: standing && publicUrl(invoicePath(order, standing)),
  };
}

/** Those issued in a period, newest first. */
export async function readInvoicePage(
  container: MedusaContainer,
  query: InvoiceListQuery,
): Promise<InvoicePage> {
  const { limit, offset } = query;
  const { start, end } = spanOf(query);
  const [rows, count] = await container
    .resolve(INVOICE_MODULE)
    .listAndCountInvoices(
      { issued_at: { $gte: new Date(start), $lt: new Date(end) } },
      { order: { issued_at: "DESC", kind: "ASC", serial: "DESC" }, take: limit, skip: offset },
    );
  return { invoices: rows.map(toInvoice).map(toOwnerInvoice), count, limit, offset };
}
