import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findImport } from "../../../../../features/old-site/imports";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ import: await findImport(req.scope, req.params.id) });
}
