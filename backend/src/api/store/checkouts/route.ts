import { checkoutRequest } from "@lbl/domain/checkout/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { reviewCheckout } from "../../../features/checkout/review-checkout";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const request = parseInput(checkoutRequest, req.body);
  res.json({ checkout: await reviewCheckout(req.scope, request, req.ip ?? "") });
}
