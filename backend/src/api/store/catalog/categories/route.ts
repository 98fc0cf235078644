import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readCatalog } from "../../../../features/catalog/catalog-view";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { categories } = await readCatalog(req.scope);
  res.json({ categories });
}
