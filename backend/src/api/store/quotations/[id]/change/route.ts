import { changeRequest } from "@lbl/domain/quotation/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { showQuotation } from "../../../../../features/quotation/quotations";
import { askForChange } from "../../../../../features/quotation/reply-to-quotation";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { id } = req.params;
  const request = parseInput(changeRequest, req.body);
  await askForChange(req.scope, id, request);
  res.json({ quotation: await showQuotation(req.scope, { id, key: request.key }) });
}
