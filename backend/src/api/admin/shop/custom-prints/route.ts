import { customPrintListQuery, newCustomPrint } from "@lbl/domain/custom-print/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addCustomPrint } from "../../../../features/custom-print/change-prints";
import { listOwnerPrints } from "../../../../features/custom-print/custom-prints";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listOwnerPrints(req.scope, parseInput(customPrintListQuery, req.query)));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ custom_print: await addCustomPrint(req.scope, parseInput(newCustomPrint, req.body)) });
}
