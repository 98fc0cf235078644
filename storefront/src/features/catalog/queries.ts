import type { Category } from "@lbl/domain/catalog/schemas";
import { type StoreLookup, storeLookup, type StoreQuery, storeQuery } from "../../api/store.ts";

export const PAGE_SIZE = 24;

/** What a list shows. All of it lives in the URL. */
export interface ListChoice {
  q?: string;
  category?: string;
  page?: number;
}

export const categoriesQuery = storeQuery("GET /store/catalog/categories");

export function productListQuery({
  q,
  category,
  page = 1,
}: ListChoice): StoreQuery<"GET /store/catalog/products"> {
  const offset = (page - 1) * PAGE_SIZE;
  return storeQuery("GET /store/catalog/products", {
    query: { q, category, limit: PAGE_SIZE, offset },
  });
}

export function productQuery(idOrHandle: string): StoreLookup<"GET /store/catalog/products/:id"> {
  return storeLookup("GET /store/catalog/products/:id", { id: idOrHandle });
}

export function categoryPath({ handle }: Category): string {
  return `/category/${encodeURIComponent(handle)}`;
}

export function slugOf(name: string): string {
  return name.toLowerCase().replaceAll(" ", "-");
}

/** For an address that is no category's handle now. */
export function categoryQuery(slug: string): StoreLookup<"GET /store/catalog/categories/:id"> {
  return storeLookup("GET /store/catalog/categories/:id", { id: slug });
}
