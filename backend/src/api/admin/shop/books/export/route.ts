import { cashBookCsv } from "@lbl/domain/books/cash-book-csv";
import { exportQuery } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readCashBook } from "../../../../../features/books/cash-book";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { style, ...query } = parseInput(exportQuery, req.query);
  const csv = cashBookCsv(await readCashBook(req.scope, query), style);
  res
    .attachment(`books-${query.from}-to-${query.to}.csv`)
    .set("Cache-Control", "no-store")
    .send(csv);
}
