import { duplicateRequest } from "@lbl/domain/catalog/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOwnerProduct } from "../../../../../../features/catalog/catalog";
import { duplicateProduct } from "../../../../../../features/catalog/duplicate-product";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { request_id } = parseInput(duplicateRequest, req.body ?? {});
  const id = await duplicateProduct(req.scope, req.params.id ?? "", request_id);
  res.json({ product: await findOwnerProduct(req.scope, id) });
}
