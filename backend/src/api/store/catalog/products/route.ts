import { productListQuery } from "@lbl/domain/catalog/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listProducts } from "../../../../features/catalog/catalog";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listProducts(req.scope, parseInput(productListQuery, req.query)));
}
