import { type Invoice, standingInvoice } from "@lbl/domain/books/invoice";
import { noteCause } from "@lbl/domain/books/issuing";
import { chargeCause, refundCause } from "@lbl/domain/money/entries";
import type { Attachment, MedusaContainer } from "@medusajs/framework/types";
import { invoicePdf } from "../books/invoice-pdf";
import { issueDueInvoices } from "../books/issue-invoices";
import { findOrder } from "../order/orders";
import type { OutboxRow } from "./outbox-rows";

async function toAttachment(invoice: Invoice): Promise<Attachment> {
  const content = (await invoicePdf(invoice)).toString("base64");
  return { filename: `${invoice.number}.pdf`, content_type: "application/pdf", content };
}

/** The ledger entry that this news is about, if that can have a note of its own. */
function causeOf(news: OutboxRow["news"]): string | undefined {
  if (news.kind === "refund_made") return refundCause(news.request_id);
  return "charge_id" in news ? chargeCause(news.charge_id) : undefined;
}

/** The invoice goes with the e-mail that says it is paid, and a note with that of its refund or edit. */
export async function attachmentsFor(
  container: MedusaContainer,
  { news, reference }: OutboxRow,
): Promise<Attachment[]> {
  const cause = causeOf(news);
  const saysPaid = news.kind === "payment_received" || news.kind === "rest_written_off";
  if (!cause && !saysPaid) return [];
  const issued = await issueDueInvoices(container, await findOrder(container, reference ?? ""));
  const invoice = standingInvoice(issued);
  if (!invoice) return [];
  const notes = issued.filter((note) => cause && note.cause === noteCause(invoice.number, cause));
  return Promise.all([...(saysPaid ? [invoice] : []), ...notes].map(toAttachment));
}
