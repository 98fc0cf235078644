import { booksQuery } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readBookTotals } from "../../../../features/books/cash-book";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ totals: await readBookTotals(req.scope, parseInput(booksQuery, req.query)) });
}
