import { erasureRequest } from "@lbl/domain/erasure/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { eraseCustomer } from "../../../../features/erasure/erase-customer";
import { findPerson } from "../../../../features/erasure/person";
import { findPersonalData } from "../../../../features/erasure/personal-data";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const person = await findPerson(req.scope, parseInput(erasureRequest, req.body));
  const erased = await findPersonalData(req.scope, person);
  await eraseCustomer(req.scope, person);
  res.json({ erased });
}
