import { cancelRequest } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOwnOrder } from "../../../../../queries/orders";
import { trackingOf } from "../../../../../queries/tracking";
import { changeOrder } from "../../../../../workflows/order/change-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(cancelRequest, req.body);
  const { reference } = await findOwnOrder(req.scope, req.params.reference, key);
  const order = await changeOrder(req.scope, reference, { type: "cancelAsBuyer" });
  res.json({ tracking: await trackingOf(req.scope, order, key) });
}
