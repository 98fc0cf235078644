import { openPeriod } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readReport } from "../../../../../features/report/report";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { products } = await readReport(req.scope, parseInput(openPeriod, req.query));
  res.json({ products });
}
