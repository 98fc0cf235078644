import type { StockDraw } from "@lbl/domain/catalog/stock";
import { CURRENCY, roundToCents } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import type { KitPart, ProductRecord, VariantRecord } from "../../medusa/product-records";
import { readShopIds } from "../../medusa/shop-ids";

/** One way to buy a product: its single unit, or a bundle. */
export interface VariantOffer {
  product: ProductRecord;
  variant: VariantRecord;
  /** As a line shows it. */
  title: string;
  /** Null for the single unit. */
  unit_count: number | null;
  /** A bundle's limit of its own, beside the product's pool. */
  ownStock: KitPart | undefined;
  draws: StockDraw[];
}

/** The inventory item that all of a product's variants draw on. */
export function poolOf(product: ProductRecord): KitPart | undefined {
  return product.variants[0]?.kit[0];
}

export function isMadeToOrder(product: ProductRecord): boolean {
  return !product.variants[0]?.tracks_stock;
}

export function isOnSale(product: ProductRecord): boolean {
  return product.published && !product.listing.archived;
}

/**
 * The single unit first. A variant made in Medusa's own form has stock of its own and no share in
 * the pool, so it counts as a bundle of one.
 */
export function offersOf(product: ProductRecord): VariantOffer[] {
  const pool = poolOf(product)?.inventory_item_id;
  return product.variants.map((variant, position) => {
    const share = variant.kit.find((part) => part.inventory_item_id === pool);
    const ownStock = variant.kit.find((part) => part !== share);
    const title = position === 0 ? product.title : `${product.title} (${variant.title})`;
    const isDrawn = (part: KitPart): boolean =>
      part === share ? !isMadeToOrder(product) : variant.tracks_stock || share !== undefined;
    return {
      product,
      variant,
      title,
      unit_count: position === 0 ? null : (share?.required_quantity ?? 1),
      ownStock: ownStock && isDrawn(ownStock) ? ownStock : undefined,
      draws: variant.kit.filter(isDrawn).map((part) => ({
        inventory_item_id: part.inventory_item_id,
        units: part.required_quantity,
        available: part.available ?? 0,
        name: part === share ? product.title : title,
      })),
    };
  });
}

/** Today's price of each price set, price lists included. One without a rand price is left out. */
export async function readPrices(
  container: MedusaContainer,
  priceSetIds: (string | null)[],
  context: Record<string, string | number> = {},
): Promise<Map<string | null, number>> {
  const id = priceSetIds.filter((priceSet) => priceSet !== null);
  if (id.length === 0) return new Map();
  const { region_id } = await readShopIds(container);
  const prices = await container
    .resolve(Modules.PRICING)
    .calculatePrices({ id }, { context: { currency_code: CURRENCY, region_id, ...context } });
  return new Map(
    prices
      .filter((price) => price.calculated_amount !== null)
      .map((price) => [price.id, roundToCents(Number(price.calculated_amount))]),
  );
}
