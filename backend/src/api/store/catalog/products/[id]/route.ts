import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findProduct } from "../../../../../queries/catalog";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ product: await findProduct(req.scope, req.params.id ?? "") });
}
