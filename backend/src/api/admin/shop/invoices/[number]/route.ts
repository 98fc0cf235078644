import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findInvoice } from "../../../../../features/books/invoices";
import { replyWithInvoice } from "../../../../invoice-reply";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await replyWithInvoice(res, await findInvoice(req.scope, req.params.number));
}
