import { booksQuery } from "@lbl/domain/api/owner-books";
import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readBookTotals } from "../../../../queries/cash-book";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ totals: await readBookTotals(req.scope, parseInput(booksQuery, req.query)) });
}
