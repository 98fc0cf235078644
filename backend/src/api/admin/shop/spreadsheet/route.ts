import { sheetConfirmation, sheetQuery } from "@lbl/domain/catalog/sheet-schemas";
import { localDate } from "@lbl/domain/values/calendar";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { confirmSheet, exportSheet } from "../../../../features/catalog/spreadsheet";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const csv = await exportSheet(req.scope, parseInput(sheetQuery, req.query).style);
  res
    .attachment(`products-${localDate(new Date())}.csv`)
    .set("Cache-Control", "no-store")
    .send(csv);
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await confirmSheet(req.scope, parseInput(sheetConfirmation, req.body)));
}
