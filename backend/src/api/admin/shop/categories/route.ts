import { newCategory } from "@lbl/domain/catalog/category-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addCategory } from "../../../../features/catalog/change-categories";
import {
  findOwnerCategory,
  listOwnerCategories,
} from "../../../../features/catalog/owner-categories";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ categories: await listOwnerCategories(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await addCategory(req.scope, parseInput(newCategory, req.body));
  res.json({ category: await findOwnerCategory(req.scope, id) });
}
