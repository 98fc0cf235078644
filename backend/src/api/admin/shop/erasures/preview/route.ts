import { erasureRequest } from "@lbl/domain/erasure/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findPerson } from "../../../../../features/erasure/person";
import { findPersonalData } from "../../../../../features/erasure/personal-data";

/** A POST, to keep the address out of logs and the browser's history. It changes nothing. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const person = await findPerson(req.scope, parseInput(erasureRequest, req.body));
  res.json({ holdings: await findPersonalData(req.scope, person) });
}
