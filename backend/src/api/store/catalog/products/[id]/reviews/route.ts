import { reviewListQuery } from "@lbl/domain/review/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findProduct } from "../../../../../../features/catalog/catalog";
import { listReviews } from "../../../../../../features/review/reviews";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const query = parseInput(reviewListQuery, req.query);
  res.json(await listReviews(req.scope, await findProduct(req.scope, req.params.id ?? ""), query));
}
