import { payRequest } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { choosePayment } from "../../../../../features/order/choose-payment";
import { findOwnOrder } from "../../../../../features/order/orders";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key, payment_method } = parseInput(payRequest, req.body);
  const order = await findOwnOrder(req.scope, req.params.reference, key);
  res.json({ payment: await choosePayment(req.scope, order, payment_method) });
}
