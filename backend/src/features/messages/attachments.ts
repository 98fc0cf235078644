import { type Document, invoiceDocument } from "@lbl/domain/books/document";
import { standingInvoice } from "@lbl/domain/books/invoice";
import { noteCause } from "@lbl/domain/books/issuing";
import { chargeCause, refundCause } from "@lbl/domain/money/entries";
import { quotationDocument } from "@lbl/domain/quotation/document";
import { revisionsOf } from "@lbl/domain/quote/story";
import type { Attachment, MedusaContainer } from "@medusajs/framework/types";
import { documentPdf } from "../books/document-pdf";
import { issueDueInvoices } from "../books/issue-invoices";
import { findOrder } from "../order/orders";
import { readQuote } from "../quote/quotes";
import type { OutboxRow } from "./outbox-rows";

async function toAttachment(container: MedusaContainer, document: Document): Promise<Attachment> {
  const content = (await documentPdf(container, document)).toString("base64");
  return { filename: `${document.name}.pdf`, content_type: "application/pdf", content };
}

/** The ledger entry that this news is about, if that can have a note of its own. */
function causeOf(news: OutboxRow["news"]): string | undefined {
  if (news.kind === "refund_made") return refundCause(news.request_id);
  return "charge_id" in news ? chargeCause(news.charge_id) : undefined;
}

/** A quotation goes with its e-mail, the invoice with that of its payment, and a note with that of its refund or edit. */
export async function attachmentsFor(
  container: MedusaContainer,
  { news, reference }: OutboxRow,
): Promise<Attachment[]> {
  if (news.kind === "quote_sent") {
    const sent = revisionsOf((await readQuote(container, news.quote_id)).events);
    const own = sent.filter(({ revision }) => revision === news.revision);
    return Promise.all(
      own.map(quotationDocument).map((document) => toAttachment(container, document)),
    );
  }
  const cause = causeOf(news);
  const saysPaid = news.kind === "payment_received" || news.kind === "rest_written_off";
  if (!cause && !saysPaid) return [];
  const order = await findOrder(container, reference ?? "");
  const issued = await issueDueInvoices(container, order);
  const invoice = standingInvoice(issued);
  if (!invoice) return [];
  const notes = issued.filter((note) => cause && note.cause === noteCause(invoice.number, cause));
  // An invoice that was issued with a deposit would still ask for the balance that this pays.
  const isBalance =
    order.deposit_cents > 0 &&
    order.receipts.some(
      ({ id, at }) => "receipt_id" in news && id === news.receipt_id && at > invoice.issued_at,
    );
  const documents = [...(saysPaid && !isBalance ? [invoice] : []), ...notes];
  return Promise.all(
    documents.map(invoiceDocument).map((document) => toAttachment(container, document)),
  );
}
