import { partsRequest } from "@lbl/domain/instant/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { priceUploads } from "../../../../features/instant/parts";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ price: await priceUploads(req.scope, parseInput(partsRequest, req.body)) });
}
