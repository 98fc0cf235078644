import { offersOf } from "@lbl/domain/catalog/offer";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Product, ProductList, ProductListQuery } from "@lbl/domain/catalog/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "./catalog-view";

export function productNotFound(): ShopError {
  return new ShopError("not_found", "This product does not exist, or is no longer sold.");
}

export async function listProducts(
  container: MedusaContainer,
  { q = "", category, variant_ids, limit, offset }: ProductListQuery,
): Promise<ProductList> {
  const isInCategory = ({ categories }: Product): boolean =>
    !category ||
    categories.some(({ id, handle }) => id === category || handle === category.toLowerCase());
  const hasVariant = (product: Product): boolean =>
    !variant_ids || offersOf(product).some(({ variant_id }) => variant_ids.includes(variant_id));

  const found = (await readCatalog(container))
    .search(q)
    .map((entry) => entry.forShoppers)
    .filter((product) => product !== null)
    .filter((product) => isInCategory(product) && hasVariant(product));
  return { products: found.slice(offset, offset + limit), count: found.length, limit, offset };
}

export async function findProduct(
  container: MedusaContainer,
  idOrHandle: string,
): Promise<Product> {
  const product = (await readCatalog(container)).find(idOrHandle)?.forShoppers;
  if (!product) throw productNotFound();
  return product;
}

export async function findOwnerProduct(
  container: MedusaContainer,
  id: string,
): Promise<OwnerProduct> {
  const entry = (await readCatalog(container)).find(id);
  if (!entry) throw productNotFound();
  return entry.forOwner;
}
