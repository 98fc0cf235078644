import { readExport } from "@lbl/domain/old-site/read-export";
import { IMPORT_LIMITS, IMPORT_TOO_LARGE, importFields } from "@lbl/domain/old-site/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { latestImport, startImport } from "../../../../features/old-site/imports";
import { uploadedFiles } from "../../../uploaded-file";

const TABLES = {
  kind: "file for each table",
  maxBytes: IMPORT_LIMITS.bytes,
  tooLarge: IMPORT_TOO_LARGE,
};

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ import: await latestImport(req.scope, { dry_run: false }) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const files = await uploadedFiles(req, res, TABLES, IMPORT_LIMITS.files);
  // In the address too, so that a dry run is never taken for the real thing.
  const { dry_run } = parseInput(importFields, Object.assign({}, req.query, req.body));
  res.json({ import: await startImport(req.scope, readExport(files), dry_run) });
}
