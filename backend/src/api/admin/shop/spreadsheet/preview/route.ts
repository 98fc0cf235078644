import { MAX_SHEET_BYTES, SHEET_TOO_LARGE } from "@lbl/domain/catalog/sheet-schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readSheet } from "../../../../../features/catalog/spreadsheet";
import { uploadedFile } from "../../../../uploaded-file";

const SHEET = { kind: "spreadsheet", maxBytes: MAX_SHEET_BYTES, tooLarge: SHEET_TOO_LARGE };

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readSheet(req.scope, await uploadedFile(req, res, SHEET)));
}
