import type { OwnerCategory } from "@lbl/domain/catalog/category-schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "./catalog-view";

export async function listOwnerCategories(container: MedusaContainer): Promise<OwnerCategory[]> {
  const { categories, entries } = await readCatalog(container);
  const links = entries.flatMap(({ forOwner }) => forOwner.categories);
  return categories.map((category) => ({
    ...category,
    product_count: links.filter(({ id }) => id === category.id).length,
  }));
}

export async function findOwnerCategory(
  container: MedusaContainer,
  id: string,
): Promise<OwnerCategory> {
  const category = (await listOwnerCategories(container)).find((known) => known.id === id);
  if (!category) throw new ShopError("not_found", "This category does not exist.");
  return category;
}
