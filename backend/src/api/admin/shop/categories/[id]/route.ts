import { categoryChange } from "@lbl/domain/catalog/category-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeCategory, deleteCategory } from "../../../../../features/catalog/change-categories";
import { findOwnerCategory } from "../../../../../features/catalog/owner-categories";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await changeCategory(req.scope, id, parseInput(categoryChange, req.body));
  res.json({ category: await findOwnerCategory(req.scope, id) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await deleteCategory(req.scope, id);
  res.json({ id, deleted: true });
}
