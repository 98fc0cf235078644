import { removeOrderQuery } from "@lbl/domain/order/owner-requests";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../features/order/change-order";
import { findOrder } from "../../../../../features/order/orders";
import { ownerOrderReply } from "../../../../../features/order/owner-order";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await findOrder(req.scope, req.params.reference);
  res.json(await ownerOrderReply(req.scope, order));
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const request = parseInput(removeOrderQuery, req.query);
  const order = await changeOrder(req.scope, req.params.reference, { type: "remove", ...request });
  res.json(await ownerOrderReply(req.scope, order));
}
