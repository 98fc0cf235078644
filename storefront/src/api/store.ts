import type { Shop } from "@lbl/domain/content/shop";
import type { QueryClient, QueryFunctionContext } from "@tanstack/react-query";
import { isRefusal } from "./store-error.ts";
import { call } from "./transport.ts";

/** One definition that a route's loader and its components share. */
export interface StoreQuery<T> {
  queryKey: readonly unknown[];
  queryFn: (context: QueryFunctionContext) => Promise<T>;
}

type Params = Record<string, string | number | undefined>;

// The casts in this file are safe because the backend shapes its replies with the same types.

export const shopQuery: StoreQuery<Shop> = {
  queryKey: ["/shop.json"],
  queryFn: async () => (await call({ path: "/shop.json" })) as Shop,
};

/** The shop as last loaded, however long ago. */
export function knownShop(client: QueryClient): Promise<Shop> {
  return client.query({ ...shopQuery, staleTime: "static" });
}

/** `?a=1`, or nothing. Empty values are left out. */
export function queryString(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}

/** A POST when there is a body. Throws a `StoreError`. */
export async function callStore<T>(client: QueryClient, path: string, body?: object): Promise<T> {
  const { publishable_key } = await knownShop(client);
  return (await call({ path, body, publishableKey: publishable_key })) as T;
}

export function storeQuery<T>(path: string, params: Params = {}): StoreQuery<T> {
  const query = queryString(params);
  return { queryKey: [path, query], queryFn: ({ client }) => callStore<T>(client, path + query) };
}

/** For one thing that may not exist: null only when the shop says so, never for an outage. */
export function storeLookup<T>(path: string, params?: Params): StoreQuery<T | null> {
  const { queryKey, queryFn } = storeQuery<T>(path, params);
  return {
    queryKey,
    queryFn: (context) =>
      queryFn(context).catch((error: unknown) => {
        if (isRefusal(error) && error.status === 404) return null;
        throw error;
      }),
  };
}
