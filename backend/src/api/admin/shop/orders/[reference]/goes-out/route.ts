import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await changeOrder(req.scope, req.params.reference, { type: "letGoOut" });
  res.json(await ownerOrderReply(req.scope, order));
}
