import { declineQuoteRequest } from "@lbl/domain/quote/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { declineQuote } from "../../../../../../features/quote/answer-quote";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const answer = parseInput(declineQuoteRequest, req.body);
  res.json({ quote: await declineQuote(req.scope, req.params.id, answer) });
}
