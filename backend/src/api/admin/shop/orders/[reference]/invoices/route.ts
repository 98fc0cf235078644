import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { orderInvoicesReply } from "../../../../../../features/books/invoices";
import { issueDueInvoices } from "../../../../../../features/books/issue-invoices";
import { findOrder } from "../../../../../../features/order/orders";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await findOrder(req.scope, req.params.reference);
  res.json(orderInvoicesReply(order, await issueDueInvoices(req.scope, order)));
}
