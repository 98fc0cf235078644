import { canBeBought, mostAlike, sortProducts } from "@lbl/domain/catalog/arranging";
import { toHandle } from "@lbl/domain/catalog/handle";
import { offersOf } from "@lbl/domain/catalog/offer";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Category, Product, ProductList, ProductListQuery } from "@lbl/domain/catalog/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "./catalog-view";
import { formerHolder } from "./former-addresses";
import { countMissedSearch } from "./missed-searches";
import { readColorsOut } from "./palette";

export function productNotFound(): ShopError {
  return new ShopError("not_found", "This product does not exist, or is no longer sold.");
}

export async function listProducts(
  container: MedusaContainer,
  { q = "", category, variant_ids, sort, in_stock, related_to, limit, offset }: ProductListQuery,
): Promise<ProductList> {
  const isInCategory = ({ categories }: Product): boolean =>
    !category ||
    categories.some(({ id, handle }) => id === category || handle === category.toLowerCase());
  const hasVariant = (product: Product): boolean =>
    !variant_ids || offersOf(product).some(({ variant_id }) => variant_ids.includes(variant_id));

  const { search, find } = await readCatalog(container);
  const matching = search(q).flatMap((entry) => entry.forShoppers ?? []);
  if (matching.length === 0) countMissedSearch(container, q);
  let found = matching.filter((product) => isInCategory(product) && hasVariant(product));
  if (in_stock === true || related_to) {
    const colorsOut = await readColorsOut(container);
    found = found.filter((product) => canBeBought(product, colorsOut));
  }
  if (related_to) {
    const product = find(related_to)?.forShoppers;
    found = product ? mostAlike(found, product) : [];
  }
  if (sort) found = sortProducts(found, sort);
  return { products: found.slice(offset, offset + limit), count: found.length, limit, offset };
}

/** By its id or handle, or else by its id on the old site or a handle that it used to have. */
export async function findProduct(container: MedusaContainer, named: string): Promise<Product> {
  const { find, entries } = await readCatalog(container);
  const entry =
    find(named) ??
    entries.find(({ forOwner }) => forOwner.old_id === named.toLowerCase()) ??
    find((await formerHolder(container, "products", named.toLowerCase())) ?? "");
  if (!entry?.forShoppers) throw productNotFound();
  return entry.forShoppers;
}

/** By its id or handle, or else as the old site spelled its name, or by an earlier name. */
export async function findCategory(container: MedusaContainer, named: string): Promise<Category> {
  const { categories } = await readCatalog(container);
  const handles = [named.toLowerCase(), toHandle(named)];
  const by = (isIt: (category: Category) => boolean): Category | undefined => categories.find(isIt);
  let category =
    by(({ id, handle }) => id === named || handle === handles[0]) ??
    by(({ name }) => name.toLowerCase().replaceAll(" ", "-") === handles[0]) ??
    by(({ handle }) => handle === handles[1]);
  for (const handle of category ? [] : handles) {
    const holder = await formerHolder(container, "category", handle);
    category ??= by(({ id }) => id === holder);
  }
  if (!category) throw new ShopError("not_found", "This category does not exist.");
  return category;
}

export async function findOwnerProduct(
  container: MedusaContainer,
  id: string,
): Promise<OwnerProduct> {
  const entry = (await readCatalog(container)).find(id);
  if (!entry) throw productNotFound();
  return entry.forOwner;
}
