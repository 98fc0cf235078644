import { galleryQuery } from "@lbl/domain/gallery/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listGallery } from "../../../features/gallery/gallery";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listGallery(req.scope, parseInput(galleryQuery, req.query)));
}
