import { erasureRequest } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readHoldings } from "../../../../../features/erasure/holdings";

/** A POST, to keep the address out of logs and the browser's history. It changes nothing. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { email } = parseInput(erasureRequest, req.body);
  res.json({ holdings: await readHoldings(req.scope, email) });
}
