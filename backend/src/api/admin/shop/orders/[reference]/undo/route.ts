import { undoRequest } from "@lbl/domain/order/owner-requests";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const request = parseInput(undoRequest, req.body);
  const order = await changeOrder(req.scope, req.params.reference, {
    type: "undoStatus",
    ...request,
  });
  res.json(await ownerOrderReply(req.scope, order));
}
