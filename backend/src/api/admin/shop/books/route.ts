import { booksQuery } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readBooks } from "../../../../features/books/cash-book";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readBooks(req.scope, parseInput(booksQuery, req.query)));
}
