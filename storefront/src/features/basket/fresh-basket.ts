import type { Product, ProductList } from "@lbl/domain/api/catalog";
import { type BasketLine, mostOnLine } from "@lbl/domain/basket";
import { refreshBasket } from "@lbl/domain/basket-refresh";
import type { Goods } from "@lbl/domain/courier/boxes";
import { LIMITS } from "@lbl/domain/limits";
import { findOffer } from "@lbl/domain/offer";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { callStore, shopQuery } from "../../api/store.ts";
import { stored } from "../../browser/stored.ts";
import { storedBasket, useBasket } from "./basket-store.ts";

export const BASKET_CHECK = "basket check";

/** What the catalogue changed in the basket, kept until the shopper has seen it. */
export const storedChanges = stored("sessionStorage", "cartChanges", (json): string[] =>
  Array.isArray(json) ? json.filter((change) => typeof change === "string") : [],
);

export interface FreshBasket {
  lines: BasketLine[];
  /** The largest quantity that a line may have. */
  most: (line: BasketLine) => number;
  /** True while the catalogue cannot be reached, and the lines are as last seen. */
  unchecked: boolean;
  /** What would go in the parcel. */
  parcel: Goods[];
}

const variantIds = (lines: BasketLine[]): string =>
  [...new Set(lines.map(({ item }) => item.variant_id))].sort().join(",");

/** The basket at once, and then again with today's prices and stock. */
export function useFreshBasket(): FreshBasket {
  const lines = useBasket();
  const ids = variantIds(lines);
  const check = useQuery({
    queryKey: [BASKET_CHECK, ids],
    enabled: ids !== "",
    refetchOnMount: "always",
    gcTime: 0,
    placeholderData: keepPreviousData,
    queryFn: async ({ client }): Promise<Product[]> => {
      const path = `/store/catalog/products?limit=${LIMITS.pageSize}&variant_ids=${ids}`;
      const [{ products }, shop] = await Promise.all([
        callStore<ProductList>(client, path),
        client.query(shopQuery),
      ]);
      const basket = storedBasket.get();
      // A line added meanwhile was not asked about, and must not be taken for one that vanished.
      if (variantIds(basket) === ids) {
        const refreshed = refreshBasket(basket, products, shop.colors_out);
        storedChanges.set([...new Set([...storedChanges.get(), ...refreshed.changes])]);
        storedBasket.set(refreshed.lines);
      }
      return products;
    },
  });

  return {
    lines,
    unchecked: check.isError,
    parcel: (check.data ?? [])
      .map((product) => ({
        ...product,
        units: lines.reduce(
          (sum, { item }) =>
            sum + item.quantity * (findOffer(product, item.variant_id)?.unit_count ?? 0),
          0,
        ),
      }))
      .filter(({ units }) => units > 0),
    most: ({ item }) => {
      const product = check.data?.find((known) => findOffer(known, item.variant_id));
      return product ? mostOnLine(lines, product, item) : LIMITS.lineQuantity;
    },
  };
}
