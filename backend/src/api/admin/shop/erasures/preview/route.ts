import { erasureRequest } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findPersonalData } from "../../../../../features/erasure/personal-data";

/** A POST, to keep the address out of logs and the browser's history. It changes nothing. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { email } = parseInput(erasureRequest, req.body);
  res.json({ holdings: await findPersonalData(req.scope, email) });
}
