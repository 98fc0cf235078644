import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../../features/order/owner-order";

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { reference, id = "" } = req.params;
  const order = await changeOrder(req.scope, reference, { type: "deleteNote", id });
  res.json(await ownerOrderReply(req.scope, order));
}
