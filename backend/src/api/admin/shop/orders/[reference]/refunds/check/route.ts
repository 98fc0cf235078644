import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { ownerOrderReply } from "../../../../../../../queries/owner-order";
import { checkPayfastRefund } from "../../../../../../../workflows/payfast/refund";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await checkPayfastRefund(req.scope, req.params.reference);
  res.json(await ownerOrderReply(req.scope, order));
}
