import { quotationRequest } from "@lbl/domain/quotation/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readDraft, sendQuotation } from "../../../../../../features/quotation/send-quotation";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ draft: await readDraft(req.scope, req.params.id) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const offer = parseInput(quotationRequest, req.body);
  res.json({ quotation: await sendQuotation(req.scope, req.params.id, offer) });
}
