import type { OwnerCategory } from "@lbl/domain/catalog/category-schemas";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { adminApi } from "../admin-api";

export const PRODUCTS = "/admin/shop/products";
export const CATEGORIES = "/admin/shop/categories";
export const PAGE_SIZE = 30;

const KEY = "shop-catalog";

/** Stock changes with every sale, so nothing here is ever fresh enough to skip asking. */
const LIVE = { staleTime: 0, refetchOnWindowFocus: true };

export interface ProductPage {
  products: OwnerProduct[];
  count: number;
}

export function useProducts(q: string, offset: number): UseQueryResult<ProductPage> {
  return useQuery({
    ...LIVE,
    queryKey: [KEY, "products", q, offset],
    queryFn: () => adminApi.get<ProductPage>(PRODUCTS, { q, offset, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });
}

export async function fetchProduct(id: string): Promise<OwnerProduct> {
  const path = `${PRODUCTS}/${encodeURIComponent(id)}`;
  return (await adminApi.get<{ product: OwnerProduct }>(path)).product;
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
    queryFn: async () =>
      (await adminApi.get<{ categories: OwnerCategory[] }>(CATEGORIES)).categories,
  });
}

/** Gives the function that reloads whatever part of the catalogue is on screen. */
export function useCatalogRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [KEY] });
}
