import { previewFields } from "@lbl/domain/statement/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { previewStatement } from "../../../../../features/statement/statement";
import { uploadedCredits } from "../../../../statement-upload";

/** Changes nothing. With `matches`, it shows what confirming those would do. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const credits = await uploadedCredits(req, res);
  const { matches } = parseInput(previewFields, req.body);
  res.json(await previewStatement(req.scope, credits, matches));
}
