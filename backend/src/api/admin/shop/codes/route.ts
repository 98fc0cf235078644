import { codeRequest } from "@lbl/domain/pricing/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addCode } from "../../../../features/pricing/change-codes";
import { listCodes } from "../../../../features/pricing/codes";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ codes: await listCodes(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ code: await addCode(req.scope, parseInput(codeRequest, req.body)) });
}
