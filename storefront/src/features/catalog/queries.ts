import type { Category, ProductSort } from "@lbl/domain/catalog/schemas";
import { type StoreLookup, storeLookup, type StoreQuery, storeQuery } from "../../api/store.ts";
import { pageParam, textParam } from "../../browser/search-params.ts";

export const PAGE_SIZE = 24;

/** What a list shows. All of it lives in the URL. */
export interface ListChoice {
  q?: string;
  category?: string;
  sort?: ProductSort;
  in_stock?: true;
  page?: number;
}

export const SORT_NAMES: Record<ProductSort, string> = {
  price_asc: "Lowest price",
  price_desc: "Highest price",
  newest: "Newest",
};

export const TYPING_PAUSE_MS = 250;

const isSort = (value: unknown): value is ProductSort =>
  typeof value === "string" && Object.hasOwn(SORT_NAMES, value);

export function listChoiceIn({
  q,
  sort,
  in_stock,
  page,
}: Partial<Record<keyof ListChoice, unknown>>): Omit<ListChoice, "category"> {
  return {
    q: textParam(q),
    sort: isSort(sort) ? sort : undefined,
    in_stock: in_stock === true || in_stock === "true" || undefined,
    page: pageParam(page),
  };
}

export const categoriesQuery = storeQuery("GET /store/catalog/categories");

export function productListQuery({
  page = 1,
  ...choice
}: ListChoice): StoreQuery<"GET /store/catalog/products"> {
  const offset = (page - 1) * PAGE_SIZE;
  const { q, category, sort, in_stock } = choice;
  return storeQuery("GET /store/catalog/products", {
    query: { q, category, sort, in_stock, limit: PAGE_SIZE, offset },
  });
}

export function relatedQuery(related_to: string): StoreQuery<"GET /store/catalog/products"> {
  return storeQuery("GET /store/catalog/products", { query: { related_to, limit: 4 } });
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
