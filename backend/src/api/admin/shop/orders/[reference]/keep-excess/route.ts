import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { ownerOrderReply } from "../../../../../../queries/owner-order";
import { changeOrder } from "../../../../../../workflows/order/change-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await changeOrder(req.scope, req.params.reference, { type: "keepExcess" });
  res.json(await ownerOrderReply(req.scope, order));
}
