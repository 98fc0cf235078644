import { reviewRequest } from "@lbl/domain/review/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { writeReview } from "../../../../../features/review/change-reviews";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const request = parseInput(reviewRequest, req.body);
  res.json({ review: await writeReview(req.scope, req.params.reference, request) });
}
