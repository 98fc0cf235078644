import { estimateQuery } from "@lbl/domain/quote/upload-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { estimateUpload } from "../../../../../features/mesh/estimate";
import { findUpload } from "../../../../../features/quote/uploads";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const options = parseInput(estimateQuery, req.query);
  const upload = await findUpload(req.scope, req.params.id);
  const estimate = await estimateUpload(req.scope, upload, options);
  res.set("Cache-Control", "no-store").json({ estimate });
}
