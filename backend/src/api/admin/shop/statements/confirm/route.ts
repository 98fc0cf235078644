import { confirmFields } from "@lbl/domain/statement/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { confirmCredits } from "../../../../../features/statement/confirm-credits";
import { previewStatement } from "../../../../../features/statement/statement";
import { uploadedCredits } from "../../../../statement-upload";

/** Takes the file again, so that dates and amounts are the bank's and nothing is stored in between. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const credits = await uploadedCredits(req, res);
  const fields = parseInput(confirmFields, req.body);
  await confirmCredits(req.scope, credits, fields);
  res.json(await previewStatement(req.scope, credits, fields.matches));
}
