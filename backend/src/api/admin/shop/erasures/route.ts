import { erasureRequest } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { eraseCustomer } from "../../../../features/erasure/erase-customer";
import { findPersonalData } from "../../../../features/erasure/personal-data";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { email } = parseInput(erasureRequest, req.body);
  const erased = await findPersonalData(req.scope, email);
  await eraseCustomer(req.scope, email);
  res.json({ erased });
}
