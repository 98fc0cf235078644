import { quoteListQuery } from "@lbl/domain/quote/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listQuotes } from "../../../../features/quote/quotes";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listQuotes(req.scope, parseInput(quoteListQuery, req.query)));
}
