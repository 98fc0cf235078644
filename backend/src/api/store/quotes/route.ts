import { quoteRequest } from "@lbl/domain/quote/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { requestQuote } from "../../../features/quote/request-quote";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ quote: { id: await requestQuote(req.scope, parseInput(quoteRequest, req.body)) } });
}
