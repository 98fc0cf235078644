import { countsRequest } from "@lbl/domain/catalog/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOwnerProduct } from "../../../../../../features/catalog/catalog";
import { correctCounts } from "../../../../../../features/catalog/correct-counts";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await correctCounts(req.scope, id, parseInput(countsRequest, req.body));
  res.json({ product: await findOwnerProduct(req.scope, id) });
}
