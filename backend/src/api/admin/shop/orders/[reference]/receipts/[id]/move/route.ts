import { moveReceiptRequest } from "@lbl/domain/money/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { ownerOrderReply } from "../../../../../../../../features/order/owner-order";
import { moveReceipt } from "../../../../../../../../features/statement/move-receipt";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { reference } = parseInput(moveReceiptRequest, req.body);
  const order = await moveReceipt(req.scope, req.params, reference);
  res.json(await ownerOrderReply(req.scope, order));
}
