import { reissueRequest } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { orderInvoicesReply } from "../../../../../../features/books/invoices";
import { reissueInvoice } from "../../../../../../features/books/reissue-invoice";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const buyer = parseInput(reissueRequest, req.body);
  res.json(orderInvoicesReply(await reissueInvoice(req.scope, req.params.number, buyer)));
}
