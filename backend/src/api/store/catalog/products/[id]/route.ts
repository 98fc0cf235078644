import { makingOf } from "@lbl/domain/workshop/making";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOwnerProduct, findProduct } from "../../../../../features/catalog/catalog";
import { dispatchOfOne } from "../../../../../features/workshop/dispatch";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const product = await findProduct(req.scope, req.params.id ?? "");
  const making = makingOf(await findOwnerProduct(req.scope, product.id), product.stock === null);
  res.json({ product, expected_dispatch: await dispatchOfOne(req.scope, making) });
}
