import { priceQuoteRequest } from "@lbl/domain/quote/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { priceQuote } from "../../../../../../features/quote/answer-quote";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const answer = parseInput(priceQuoteRequest, req.body);
  res.json({ quote: await priceQuote(req.scope, req.params.id, answer) });
}
