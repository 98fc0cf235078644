import { invoiceDocument } from "@lbl/domain/books/document";
import { trackingQuery } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findInvoice } from "../../../../features/books/invoices";
import { findOwnOrder } from "../../../../features/order/orders";
import { replyWithDocument } from "../../../document-reply";

/** Not under /store, because a plain link cannot send the publishable key. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key = "" } = parseInput(trackingQuery, req.query);
  const { reference } = await findOwnOrder(req.scope, req.params.reference, key);
  await replyWithDocument(
    res,
    invoiceDocument(await findInvoice(req.scope, req.params.number, reference)),
  );
}
