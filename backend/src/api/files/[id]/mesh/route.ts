import { pipeline } from "node:stream";
import { meshQuery } from "@lbl/domain/quote/upload-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { openMesh } from "../../../../features/mesh/mesh-file";
import { findUpload, noModel } from "../../../../features/quote/uploads";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const printing = parseInput(meshQuery, req.query);
  const upload = await findUpload(req.scope, req.params.id);
  const mesh = await openMesh(req.scope, upload, printing);
  if (!mesh) throw noModel();
  res.attachment(upload.name.replace(/(\.\w+)?$/, ".stl")).set({
    "Content-Type": "model/stl",
    "Cache-Control": "private, max-age=3600",
    "X-Robots-Tag": "noindex",
  });
  // When either side breaks off, pipeline closes the other, and nobody is left to tell.
  pipeline(mesh.createReadStream(), res, () => undefined);
}
