import type { Answer } from "@lbl/domain/api/calls";
import type { OwnerCategory } from "@lbl/domain/catalog/category-schemas";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callAdmin } from "../admin-api";

export const PAGE_SIZE = 30;

const KEY = "shop-catalog";

/** Stock changes with every sale, so nothing here is ever fresh enough to skip asking. */
const LIVE = { staleTime: 0, refetchOnWindowFocus: true };

export function useProducts(
  q: string,
  offset: number,
): UseQueryResult<Answer<"GET /admin/shop/products">> {
  return useQuery({
    ...LIVE,
    queryKey: [KEY, "products", q, offset],
    queryFn: () =>
      callAdmin("GET /admin/shop/products", { query: { q, offset, limit: PAGE_SIZE } }),
    placeholderData: keepPreviousData,
  });
}

export async function fetchProduct(id: string): Promise<OwnerProduct> {
  return (await callAdmin("GET /admin/shop/products/:id", { id })).product;
}

/** Forgotten once it is off the screen, so that a form never opens on an old copy. */
export function useProduct(id: string): UseQueryResult<OwnerProduct> {
  return useQuery({
    ...LIVE,
    gcTime: 0,
    queryKey: [KEY, "product", id],
    queryFn: () => fetchProduct(id),
  });
}

export function useCategories(): UseQueryResult<OwnerCategory[]> {
  return useQuery({
    ...LIVE,
    queryKey: [KEY, "categories"],
    queryFn: async () => (await callAdmin("GET /admin/shop/categories")).categories,
  });
}

/** Gives the function that reloads whatever part of the catalogue is on screen. */
export function useCatalogRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [KEY] });
}
