import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOwnerProduct } from "../../../../../../../features/catalog/catalog";
import { setMembership } from "../../../../../../../features/catalog/change-categories";

async function answer(req: MedusaRequest, res: MedusaResponse, isMember: boolean): Promise<void> {
  const { id = "", product_id = "" } = req.params;
  await setMembership(req.scope, { id, product_id }, isMember);
  res.json({ product: await findOwnerProduct(req.scope, product_id) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await answer(req, res, true);
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await answer(req, res, false);
}
