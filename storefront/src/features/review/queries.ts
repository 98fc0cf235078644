import { type StoreQuery, storeQuery } from "../../api/store.ts";

export const REVIEWS_AT_A_TIME = 6;

export function reviewsQuery(
  id: string,
  page = 0,
): StoreQuery<"GET /store/catalog/products/:id/reviews"> {
  return storeQuery("GET /store/catalog/products/:id/reviews", {
    id,
    query: { limit: REVIEWS_AT_A_TIME, offset: page * REVIEWS_AT_A_TIME },
  });
}
