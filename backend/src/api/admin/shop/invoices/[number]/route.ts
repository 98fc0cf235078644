import { invoiceDocument } from "@lbl/domain/books/document";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findInvoice } from "../../../../../features/books/invoices";
import { replyWithDocument } from "../../../../document-reply";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await replyWithDocument(res, invoiceDocument(await findInvoice(req.scope, req.params.number)));
}
