import { googleCategoryChange } from "@lbl/domain/feed/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { setGoogleCategory } from "../../../../../../features/catalog/change-categories";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const change = parseInput(googleCategoryChange, req.body);
  await setGoogleCategory(req.scope, req.params.id ?? "", change);
  res.json(change);
}
