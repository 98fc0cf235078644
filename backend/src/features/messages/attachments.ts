import { type Invoice, standingInvoice } from "@lbl/domain/books/invoice";
import { refundCause } from "@lbl/domain/books/issuing";
import type { Attachment, MedusaContainer } from "@medusajs/framework/types";
import { invoicePdf } from "../books/invoice-pdf";
import { issueDueInvoices } from "../books/issue-invoices";
import { findOrder } from "../order/orders";
import type { OutboxRow } from "./outbox-rows";

async function toAttachment(invoice: Invoice): Promise<Attachment> {
  const content = (await invoicePdf(invoice)).toString("base64");
  return { filename: `${invoice.number}.pdf`, content_type: "application/pdf", content };
}

/** The invoice goes with the payment e-mail, and a credit note with its refund's. */
export async function attachmentsFor(
  container: MedusaContainer,
  { news, reference }: OutboxRow,
): Promise<Attachment[]> {
  if (news.kind !== "payment_received" && news.kind !== "refund_made") return [];
  const issued = await issueDueInvoices(container, await findOrder(container, reference ?? ""));
  const invoice = standingInvoice(issued);
  if (!invoice) return [];
  const attached =
    news.kind === "payment_received"
      ? [invoice]
      : issued.filter(({ cause }) => cause === refundCause(invoice.number, news.request_id));
  return Promise.all(attached.map(toAttachment));
}
