import { newProduct } from "@lbl/domain/catalog/owner-schemas";
import { productListQuery } from "@lbl/domain/catalog/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOwnerProduct } from "../../../../features/catalog/catalog";
import { readCatalog } from "../../../../features/catalog/catalog-view";
import { saveProduct } from "../../../../features/catalog/save-product";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { q = "", limit, offset } = parseInput(productListQuery, req.query);
  const found = (await readCatalog(req.scope)).search(q).map((entry) => entry.forOwner);
  found.sort((a, b) => a.title.localeCompare(b.title, "en"));
  res.json({ products: found.slice(offset, offset + limit), count: found.length, limit, offset });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await saveProduct(req.scope, { change: parseInput(newProduct, req.body) });
  res.json({ product: await findOwnerProduct(req.scope, id) });
}
