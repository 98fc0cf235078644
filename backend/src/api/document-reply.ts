import type { Document } from "@lbl/domain/books/document";
import { container } from "@medusajs/framework";
import type { MedusaResponse } from "@medusajs/framework/http";
import { documentPdf } from "../features/books/document-pdf";

export async function replyWithDocument(res: MedusaResponse, document: Document): Promise<void> {
  const pdf = await documentPdf(container, document);
  res
    .attachment(`${document.name}.pdf`)
    .set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" })
    .send(pdf);
}
