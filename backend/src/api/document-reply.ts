import type { Document } from "@lbl/domain/books/document";
import type { MedusaResponse } from "@medusajs/framework/http";
import { documentPdf } from "../features/books/document-pdf";

export async function replyWithDocument(res: MedusaResponse, document: Document): Promise<void> {
  const pdf = await documentPdf(document);
  res
    .attachment(`${document.name}.pdf`)
    .set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" })
    .send(pdf);
}
