import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { withdrawCheckout } from "../../../../../features/checkout/withdraw-checkout";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await withdrawCheckout(req.scope, req.params.id ?? "");
  res.json({
    order: order ? { reference: order.reference, key: order.key, total: order.totals.total } : null,
  });
}
