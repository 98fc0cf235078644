import { basketPriceRequest } from "@lbl/domain/api/checkout";
import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { previewBasket } from "../../../../workflows/checkout/preview-basket";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ price: await previewBasket(req.scope, parseInput(basketPriceRequest, req.body)) });
}
