import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findCategory } from "../../../../../features/catalog/catalog";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ category: await findCategory(req.scope, req.params.id ?? "") });
}
