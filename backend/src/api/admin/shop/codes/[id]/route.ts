import { codeChange } from "@lbl/domain/pricing/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeCode, deleteCode } from "../../../../../features/pricing/change-codes";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ code: await changeCode(req.scope, req.params.id, parseInput(codeChange, req.body)) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await deleteCode(req.scope, req.params.id), deleted: true });
}
