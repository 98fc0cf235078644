import { customPrintQuery } from "@lbl/domain/api/custom-print";
import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { openPrint, toCustomPrint } from "../../../../queries/custom-prints";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(customPrintQuery, req.query);
  const print = await openPrint(req.scope, req.params.id, key);
  res.set("Cache-Control", "no-store").json({ custom_print: toCustomPrint(print) });
}
