import { reviewChange } from "@lbl/domain/review/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { answerReview } from "../../../../../features/review/change-reviews";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({
    review: await answerReview(req.scope, req.params.id, parseInput(reviewChange, req.body)),
  });
}
