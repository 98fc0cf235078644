import { productListQuery } from "@lbl/domain/api/catalog";
import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listProducts } from "../../../../queries/catalog";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listProducts(req.scope, parseInput(productListQuery, req.query)));
}
