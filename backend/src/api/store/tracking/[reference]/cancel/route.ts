import { cancelRequest } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../features/order/change-order";
import { findOwnOrder } from "../../../../../features/order/orders";
import { trackingOf } from "../../../../../features/tracking/tracking";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(cancelRequest, req.body);
  const { reference } = await findOwnOrder(req.scope, req.params.reference, key);
  const order = await changeOrder(req.scope, reference, { type: "cancelAsBuyer" });
  res.json({ tracking: await trackingOf(req.scope, order, key) });
}
