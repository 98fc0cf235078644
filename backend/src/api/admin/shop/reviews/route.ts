import { reviewListQuery } from "@lbl/domain/review/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listOwnerReviews } from "../../../../features/review/reviews";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listOwnerReviews(req.scope, parseInput(reviewListQuery, req.query)));
}
