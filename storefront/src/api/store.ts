import { type Answer, type Call, type JsonRoute, requestFor } from "@lbl/domain/api/calls";
import type { Shop } from "@lbl/domain/content/shop";
import type { QueryClient, QueryFunctionContext } from "@tanstack/react-query";
import { isRefusal } from "./store-error.ts";
import { send } from "./transport.ts";

type StoreRoute = Exclude<JsonRoute, `${string} /admin/${string}`>;
type ReadRoute = StoreRoute & `GET ${string}`;

/** One definition that a route's loader and its components share. */
export interface StoreQuery<Name extends ReadRoute, Otherwise = never> {
  queryKey: readonly unknown[];
  queryFn: (context: QueryFunctionContext) => Promise<Answer<Name> | Otherwise>;
}

export type StoreLookup<Name extends ReadRoute> = StoreQuery<Name, null>;

// The casts in this file are safe because the tests hold every route's answer to its schema.

export const shopQuery: StoreQuery<"GET /shop.json"> = {
  queryKey: ["/shop.json"],
  queryFn: async () => (await send(requestFor("GET /shop.json"))) as Answer<"GET /shop.json">,
};

/** The shop as last loaded, however long ago. */
export function knownShop(client: QueryClient): Promise<Shop> {
  return client.query({ ...shopQuery, staleTime: "static" });
}

/** Throws a `StoreError`. */
export async function callStore<Name extends StoreRoute>(
  client: QueryClient,
  ...call: Call<Name>
): Promise<Answer<Name>> {
  const { publishable_key: publishableKey } = await knownShop(client);
  return (await send({ ...requestFor<Name>(...call), publishableKey })) as Answer<Name>;
}

export function storeQuery<Name extends ReadRoute>(...call: Call<Name>): StoreQuery<Name> {
  return {
    queryKey: [requestFor<Name>(...call).url],
    queryFn: ({ client }) => callStore<Name>(client, ...call),
  };
}

/** For one thing that may not exist: null only when the shop says so, never for an outage. */
export function storeLookup<Name extends ReadRoute>(...call: Call<Name>): StoreLookup<Name> {
  const { queryKey, queryFn } = storeQuery<Name>(...call);
  return {
    queryKey,
    queryFn: (context) =>
      queryFn(context).catch((error: unknown) => {
        if (isRefusal(error) && error.status === 404) return null;
        throw error;
      }),
  };
}
