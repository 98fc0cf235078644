import { titleWith } from "@lbl/domain/catalog/offer";
import type { StockDraw } from "@lbl/domain/catalog/stock";
import { type NewLine, productIdOf, variantIdOf } from "@lbl/domain/line/line";
import type { Making } from "@lbl/domain/line/making";
import { CURRENCY, roundToCents } from "@lbl/domain/values/rand";
import { makingOf } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import {
  type KitPart,
  type ProductRecord,
  readProducts,
  type SizeDetails,
  type VariantRecord,
} from "../../medusa/product-records";
import { readShopIds } from "../../medusa/shop-ids";
import { calculatePrices } from "../../medusa/shortcuts";
import { detailsOfSize, isPooled, type SizeRecord, sizesOf } from "./sizes";

/** One way to buy a product: the single unit of one size, or a bundle of that size. */
export interface VariantOffer {
  product: ProductRecord;
  size: SizeRecord;
  variant: VariantRecord;
  /** As a line shows it. */
  title: string;
  /** The same without the bundle. */
  sizeTitle: string;
  /** Null for the single unit. */
  unit_count: number | null;
  /** A bundle's limit of its own, beside its size's stock. */
  ownStock: KitPart | undefined;
  /** All but the shelf, whose share depends on the colours. */
  draws: StockDraw[];
}

export function isOnSale(product: ProductRecord): boolean {
  return product.published && !product.listing.archived;
}

function toOffer(
  product: ProductRecord,
  size: SizeRecord,
  sizeName: string,
  variant: VariantRecord,
): VariantOffer {
  const isBundle = variant !== size.variant;
  const share = variant.kit.find((part) => part.inventory_item_id === size.pool?.inventory_item_id);
  const sizeTitle = titleWith(product, sizeName);
  const title = titleWith(
    product,
    [sizeName, isBundle && variant.title].filter(Boolean).join(", "),
  );
  return {
    ...{ product, size, variant, title, sizeTitle },
    unit_count: isBundle ? (share?.required_quantity ?? 1) : null,
    ownStock: variant.kit.find((part) => part !== share),
    draws: variant.kit
      .filter((part) => part !== share || isPooled(size))
      .map((part) => ({
        inventory_item_id: part.inventory_item_id,
        units: part.required_quantity,
        available: part.available ?? 0,
        name: part === share ? sizeTitle : title,
      })),
  };
}

/** Each size's single unit, and then its bundles. */
export function offersOf(product: ProductRecord): VariantOffer[] {
  const sizes = sizesOf(product);
  const isSized = sizes.slice(1).some(({ variant }) => variant.price_set_id);
  return sizes.flatMap((size) =>
    [size.variant, ...size.bundles].map((variant) =>
      toOffer(product, size, isSized ? size.title : "", variant),
    ),
  );
}

export function makingOfOffer({ product, size }: VariantOffer): Making {
  return makingOf({ ...product.listing, ...detailsOfSize(product, size) }, !isPooled(size));
}

/** Gives the function that has the details which a line's product and size have now. */
export async function lineDetailsReader(
  container: MedusaContainer,
  lines: NewLine[],
): Promise<(line: NewLine) => SizeDetails | undefined> {
  const products = await readProducts(container, [
    ...new Set(lines.flatMap((line) => productIdOf(line) ?? [])),
  ]);
  const sizes = new Map(products.flatMap(offersOf).map(({ variant, size }) => [variant.id, size]));
  return (line) => {
    const product = products.find(({ id }) => id === productIdOf(line));
    return product && detailsOfSize(product, sizes.get(variantIdOf(line) ?? ""));
  };
}

/** By price set. One without a rand price is left out. */
export type Prices = Map<string | null, number>;

export interface PriceBook {
  /** Price lists included. */
  today: Prices;
  /** What a sale comes off. */
  regular: Prices;
  /** The id of the price list that gives today's. */
  lists: Map<string | null, string | null | undefined>;
}

export async function readPrices(
  container: MedusaContainer,
  priceSetIds: (string | null)[],
  context: Record<string, string | number> = {},
): Promise<PriceBook> {
  const id = priceSetIds.filter((priceSet) => priceSet !== null);
  const prices: PriceBook = { today: new Map(), regular: new Map(), lists: new Map() };
  if (id.length === 0) return prices;
  const { region_id } = await readShopIds(container);
  const calculated = await calculatePrices(container, id, {
    currency_code: CURRENCY,
    region_id,
    ...context,
  });
  for (const { id, calculated_amount, original_amount, calculated_price } of calculated) {
    if (calculated_amount === null) continue;
    prices.today.set(id, roundToCents(Number(calculated_amount)));
    prices.regular.set(id, roundToCents(Number(original_amount ?? calculated_amount)));
    prices.lists.set(id, calculated_price?.price_list_id);
  }
  return prices;
}
