import { quoteListQuery, takeDownRequest } from "@lbl/domain/quote/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findQuote, listQuotes } from "../../../../features/quote/quotes";
import { takeDownQuote } from "../../../../features/quote/request-quote";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listQuotes(req.scope, parseInput(quoteListQuery, req.query)));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await takeDownQuote(req.scope, parseInput(takeDownRequest, req.body));
  res.json({ quote: await findQuote(req.scope, id) });
}
