import { customPrintChange } from "@lbl/domain/custom-print/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import {
  changeCustomPrint,
  deleteCustomPrint,
} from "../../../../../features/custom-print/change-prints";
import { findPrint, toOwnerPrint } from "../../../../../features/custom-print/custom-prints";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ custom_print: toOwnerPrint(await findPrint(req.scope, req.params.id)) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const change = parseInput(customPrintChange, req.body);
  res.json({ custom_print: await changeCustomPrint(req.scope, req.params.id, change) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await deleteCustomPrint(req.scope, req.params.id), deleted: true });
}
