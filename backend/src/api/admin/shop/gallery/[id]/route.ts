import { modelChange } from "@lbl/domain/gallery/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeModel, deleteModel } from "../../../../../features/gallery/change-models";
import { findGalleryModel } from "../../../../../features/gallery/gallery";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await changeModel(req.scope, id, parseInput(modelChange, req.body));
  res.json({ model: await findGalleryModel(req.scope, id) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await deleteModel(req.scope, id);
  res.json({ id, deleted: true });
}
