import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Category, Product } from "@lbl/domain/catalog/schemas";
import { sellable } from "@lbl/domain/catalog/stock";
import { foldText } from "@lbl/domain/values/folded-text";
import type { ProductRecord } from "../../medusa/product-records";
import { publicUrl } from "../../runtime/environment";
import { isMadeToOrder, offersOf } from "./offers";

/** A product, prepared for reading. */
export interface CatalogEntry {
  id: string;
  handle: string;
  starred: boolean;
  searchText: string;
  searchTitle: string;
  forOwner: OwnerProduct;
  /** Null for a draft, or a product with no price. */
  forShoppers: Product | null;
}

/** Null for an archived product, or one that has no variant yet. */
export function toCatalogEntry(
  record: ProductRecord,
  prices: Map<string | null, number>,
  allCategories: Category[],
): CatalogEntry | null {
  const [single, ...packs] = offersOf(record);
  const { listing } = record;
  if (!single || listing.archived) return null;

  const price = prices.get(single.variant.price_set_id);
  const categories = allCategories.filter(({ id }) => record.category_ids.includes(id));
  const bundles = packs
    .filter(({ variant }) => prices.has(variant.price_set_id))
    .map(({ variant, unit_count, draws, ownStock }) => ({
      variant_id: variant.id,
      title: variant.title,
      price: prices.get(variant.price_set_id) ?? 0,
      unit_count: unit_count ?? 1,
      stock: sellable(draws),
      own_stock: ownStock ? Math.max(0, ownStock.available ?? 0) : null,
    }))
    .sort((a, b) => a.unit_count - b.unit_count);

  const product: Product = {
    id: record.id,
    handle: record.handle,
    title: record.title,
    description: record.description,
    price: price ?? 0,
    stock: sellable(single.draws),
    lead_days: isMadeToOrder(record) ? listing.lead_days : null,
    starred: listing.starred,
    colors: listing.colors,
    default_color: listing.default_color,
    features: listing.features,
    dimensions: listing.dimensions,
    weight: listing.weight,
    materials: listing.materials,
    images: record.images.map((url) => ({ url: publicUrl(url) })),
    categories,
    variant_id: single.variant.id,
    bundles: bundles.map(({ own_stock, ...bundle }) => bundle),
    updated_at: record.updated_at,
  };
  const { print_minutes, model_url } = listing;
  const published = record.published && price !== undefined;
  return {
    id: record.id,
    handle: record.handle,
    starred: listing.starred,
    searchText: foldText(
      [record.title, record.description, ...categories.map(({ name }) => name)].join(" "),
    ),
    searchTitle: foldText(record.title),
    forOwner: { ...product, published, bundles, print_minutes, model_url },
    forShoppers: published ? product : null,
  };
}
