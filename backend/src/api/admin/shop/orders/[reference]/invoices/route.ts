import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { orderInvoicesReply } from "../../../../../../queries/invoices";
import { findOrder } from "../../../../../../queries/orders";
import { invoicesOf } from "../../../../../../workflows/books/issue-invoices";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await findOrder(req.scope, req.params.reference);
  res.json(orderInvoicesReply(await invoicesOf(req.scope, order)));
}
