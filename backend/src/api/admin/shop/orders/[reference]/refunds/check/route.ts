import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { checkPayfastRefund } from "../../../../../../../features/money/refund";
import { ownerOrderReply } from "../../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await checkPayfastRefund(req.scope, req.params.reference);
  res.json(await ownerOrderReply(req.scope, order));
}
