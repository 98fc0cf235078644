import { repriceRequest } from "@lbl/domain/pricing/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { previewRepricing } from "../../../../../features/pricing/change-sales";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await previewRepricing(req.scope, parseInput(repriceRequest, req.body)));
}
