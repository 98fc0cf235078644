import { parseInput } from "@lbl/domain/api/parse";
import { quoteRequest } from "@lbl/domain/api/quote";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { requestQuote } from "../../../workflows/quote/request-quote";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ quote: { id: await requestQuote(req.scope, parseInput(quoteRequest, req.body)) } });
}
