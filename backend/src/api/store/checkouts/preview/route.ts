import { basketPriceRequest } from "@lbl/domain/checkout/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { previewBasket } from "../../../../features/checkout/preview-basket";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ price: await previewBasket(req.scope, parseInput(basketPriceRequest, req.body)) });
}
