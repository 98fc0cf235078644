import { findOffer, measuresOf } from "@lbl/domain/catalog/offer";
import { regularWithAnswers } from "@lbl/domain/catalog/questions";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { BasketLine } from "@lbl/domain/checkout/basket";
import {
  type PartPrices,
  refreshBasket,
  withCurrentColors,
} from "@lbl/domain/checkout/basket-refresh";
import { mostOnLine } from "@lbl/domain/checkout/basket-room";
import type { CustomPrint } from "@lbl/domain/custom-print/schemas";
import type { Goods } from "@lbl/domain/delivery/boxes";
import { lineKey } from "@lbl/domain/line/choice";
import { LIMITS } from "@lbl/domain/values/limits";
import { keepPreviousData, type QueryClient, useQuery } from "@tanstack/react-query";
import { useShop } from "../../api/shop-context.ts";
import { callStore, shopQuery } from "../../api/store.ts";
import { isRefusal } from "../../api/store-error.ts";
import { useStored } from "../../browser/stored.ts";
import { customPrintQuery } from "../custom-print/queries.ts";
import { BASKET_CHECK, storedBasket, storedChanges, useBasket } from "./basket-store.ts";
import { settleAttempt, storedAttempt } from "./order-attempt.ts";

export interface FreshBasket {
  lines: BasketLine[];
  /** The largest quantity that a line may have. */
  most: (line: BasketLine) => number;
  /** For one of a line that is on sale. */
  regularPrice: (line: BasketLine) => number | null;
  /** True once the catalogue has been asked about all of the lines. */
  checked: boolean;
  /** True while the catalogue cannot be reached, and the lines are as last seen. */
  unchecked: boolean;
  /** What would go in the parcel. */
  parcel: Goods[];
}

/** What the shop has now of the things in a basket. */
interface OnSale {
  products: Product[];
  prints: CustomPrint[];
}

/** Equal for baskets that ask the shop the same question. */
const contents = (lines: BasketLine[]): string =>
  [
    ...new Set(
      lines.map(
        ({ item }) => item.variant_id ?? item.upload_id ?? `${item.custom_print_id}:${item.key}`,
      ),
    ),
  ]
    .sort()
    .join(",");

async function readProducts(client: QueryClient, lines: BasketLine[]): Promise<Product[]> {
  const ids = contents(lines.filter(({ item }) => item.variant_id));
  if (!ids) return [];
  const query = { limit: LIMITS.pageSize, variant_ids: ids.split(",") };
  return (await callStore(client, "GET /store/catalog/products", { query })).products;
}

async function readPrints(client: QueryClient, lines: BasketLine[]): Promise<CustomPrint[]> {
  const found = await Promise.all(
    lines.flatMap(({ item: { custom_print_id: id, key } }) =>
      id ? client.query({ ...customPrintQuery(id, key), staleTime: 0, retry: false }) : [],
    ),
  );
  return found.flatMap((answer) => answer?.custom_print ?? []);
}

/** A refusal, as of a material that has gone, leaves them as they are. Review then says what is wrong. */
async function readParts(client: QueryClient, lines: BasketLine[]): Promise<PartPrices> {
  const items = lines.flatMap(({ item }) =>
    item.upload_id ? { ...item, upload_id: item.upload_id } : [],
  );
  if (items.length === 0) return new Map();
  try {
    const { parts } = (await callStore(client, "POST /store/parts/price", { body: { items } }))
      .price;
    const priceOf = (at: number): number | string =>
      parts[at]?.is_gone
        ? "was uploaded over two days ago, and its file is gone"
        : (parts[at]?.unit_price ?? "needs a quote");
    return new Map(items.map((item, at) => [lineKey(item), priceOf(at)]));
  } catch (error) {
    if (isRefusal(error)) return new Map();
    throw error;
  }
}

function parcelOf(lines: BasketLine[], { products, prints }: OnSale): Goods[] {
  return lines.flatMap(({ item: { variant_id, custom_print_id, quantity } }) => [
    ...products.flatMap((product) => {
      const offer = findOffer(product, variant_id);
      return offer ? { ...measuresOf(product, offer), units: quantity * offer.unit_count } : [];
    }),
    ...prints
      .filter(({ id }) => id === custom_print_id)
      .map((print) => ({ ...print, units: quantity })),
  ]);
}

/** The basket at once, and then again with today's prices and stock. */
export function useFreshBasket(): FreshBasket {
  const lines = useBasket();
  const { colors_out } = useShop();
  const asked = contents(lines);
  const attempt = useStored(storedAttempt);
  const check = useQuery({
    queryKey: [BASKET_CHECK, asked],
    enabled: asked !== "" || attempt !== null,
    refetchOnMount: "always",
    gcTime: 0,
    placeholderData: keepPreviousData,
    queryFn: async ({ client }): Promise<OnSale> => {
      // First, or stock that the shopper's own order took would be reported as sold out.
      await settleAttempt(client);
      const [products, prints, parts, shop] = await Promise.all([
        readProducts(client, lines),
        readPrints(client, lines),
        readParts(client, lines),
        client.query(shopQuery),
      ]);
      const basket = storedBasket.get();
      // A line added meanwhile was not asked about, and must not be taken for one that vanished.
      if (contents(basket) === asked) {
        const renamed = withCurrentColors(basket, shop.palette);
        const refreshed = refreshBasket(renamed, products, shop.colors_out, prints, parts);
        // The newest goes last, also when it has been said before: a price may go back and forth.
        const earlier = storedChanges.get().filter((said) => !refreshed.changes.includes(said));
        storedChanges.set([...earlier, ...refreshed.changes]);
        storedBasket.set(refreshed.lines);
      }
      return { products, prints };
    },
  });

  return {
    lines,
    checked: check.isSuccess && !check.isPlaceholderData,
    unchecked: check.isError,
    parcel: check.data ? parcelOf(lines, check.data) : [],
    regularPrice: ({ item }) => {
      const product = check.data?.products.find((known) => findOffer(known, item.variant_id));
      const offer = product && findOffer(product, item.variant_id);
      return offer ? regularWithAnswers(offer, product.questions, item.answers) : null;
    },
    most: ({ item }) => {
      const product = check.data?.products.find((known) => findOffer(known, item.variant_id));
      return product ? mostOnLine(lines, product, item, colors_out) : LIMITS.lineQuantity;
    },
  };
}
