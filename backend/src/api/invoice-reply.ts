import type { Invoice } from "@lbl/domain/books/invoice";
import type { MedusaResponse } from "@medusajs/framework/http";
import { invoicePdf } from "../features/books/invoice-pdf";

export async function replyWithInvoice(res: MedusaResponse, invoice: Invoice): Promise<void> {
  const pdf = await invoicePdf(invoice);
  res
    .attachment(`${invoice.number}.pdf`)
    .set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" })
    .send(pdf);
}
