import { pictureQuery } from "@lbl/domain/quote/upload-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { modelPicture } from "../../../../features/mesh/picture";
import { findUpload, noModel } from "../../../../features/quote/uploads";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { color } = parseInput(pictureQuery, req.query);
  const picture = await modelPicture(req.scope, await findUpload(req.scope, req.params.id), color);
  if (!picture) throw noModel();
  res
    .set({
      "Content-Type": "image/webp",
      // A month, and not for good: the owner can change a colour's tone.
      "Cache-Control": "private, max-age=2592000",
      "X-Robots-Tag": "noindex",
    })
    .send(picture);
}
