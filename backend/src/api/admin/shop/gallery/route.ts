import { newModel } from "@lbl/domain/gallery/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addModel } from "../../../../features/gallery/change-models";
import { findGalleryModel, readGallery } from "../../../../features/gallery/gallery";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readGallery(req.scope));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await addModel(req.scope, parseInput(newModel, req.body));
  res.json({ model: await findGalleryModel(req.scope, id) });
}
