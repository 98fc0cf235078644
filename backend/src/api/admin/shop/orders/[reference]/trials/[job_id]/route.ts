import { trialRequest } from "@lbl/domain/instant/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readComparison, recordTrial } from "../../../../../../../features/instant/trials";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await recordTrial(req.scope, req.params, parseInput(trialRequest, req.body));
  res.json({ comparison: await readComparison(req.scope) });
}
