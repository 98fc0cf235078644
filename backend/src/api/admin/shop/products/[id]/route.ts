import { productChange } from "@lbl/domain/catalog/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { archiveProduct } from "../../../../../features/catalog/archive-product";
import { findOwnerProduct } from "../../../../../features/catalog/catalog";
import { saveProduct } from "../../../../../features/catalog/save-product";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ product: await findOwnerProduct(req.scope, req.params.id ?? "") });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const change = parseInput(productChange, req.body);
  const id = await saveProduct(req.scope, { id: req.params.id, change });
  res.json({ product: await findOwnerProduct(req.scope, id) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await archiveProduct(req.scope, id);
  res.json({ id, deleted: true });
}
