import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findProduct } from "../../../../../features/catalog/catalog";
import { dispatchOfProduct } from "../../../../../features/workshop/dispatch";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const product = await findProduct(req.scope, req.params.id ?? "");
  res.json({ product, ...(await dispatchOfProduct(req.scope, product)) });
}
