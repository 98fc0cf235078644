import { onShelf } from "@lbl/domain/catalog/offer";
import type { OwnerProduct, OwnerSize } from "@lbl/domain/catalog/owner-schemas";
import type { Category, Product, Size } from "@lbl/domain/catalog/schemas";
import { sellable } from "@lbl/domain/catalog/stock";
import { foldText } from "@lbl/domain/values/folded-text";
import type { ProductRecord, StampedProduct } from "../../medusa/product-records";
import { publicUrl } from "../../runtime/environment";
import { offersOf, type PriceBook, type VariantOffer } from "./offers";
import type { ListPeriods } from "./price-clock";
import { isPooled, ownDetails, type SizeRecord } from "./sizes";

/** A product, prepared for reading. */
export interface CatalogEntry {
  id: string;
  handle: string;
  starred: boolean;
  searchText: string;
  searchTitle: string;
  /** At its regular prices. */
  forOwner: OwnerProduct;
  /** At today's. */
  forSale: Product;
  /** Null for a draft, or a product with no price. */
  forShoppers: Product | null;
  /** With each size's title as a line has it. */
  singles: VariantOffer[];
}

type Shown = Pick<PriceBook, "today" | "regular">;

function shelfOf({ shelf }: SizeRecord): Size["shelf"] {
  const counts = shelf?.map(
    ({ color, available }) => [color ?? "", Math.max(0, available)] as const,
  );
  if (!counts) return null;
  return shelf?.[0]?.color ? Object.fromEntries(counts) : (counts[0]?.[1] ?? 0);
}

function priceOf(
  { variant }: VariantOffer,
  { today, regular }: Shown,
): Pick<Size, "price" | "regular_price"> {
  const [price = 0, before = 0] = [today, regular].map((prices) =>
    prices.get(variant.price_set_id),
  );
  return { price, regular_price: before > price ? before : null };
}

function toSize(single: VariantOffer, offers: VariantOffer[], prices: Shown): OwnerSize {
  const { size, product } = single;
  const shelf = shelfOf(size);
  // A personalised unit is printed, whatever is on the shelf.
  const isOnlyShelf =
    shelf !== null && !product.listing.print_more && product.listing.questions.length === 0;
  const stockOf = ({ draws, unit_count }: VariantOffer): number | null => {
    const ready = { units: unit_count ?? 1, available: onShelf({ shelf }) };
    return sellable(isOnlyShelf ? [...draws, ready] : draws);
  };
  const packs = offers.filter(
    (offer) =>
      offer.size === size && offer !== single && prices.today.has(offer.variant.price_set_id),
  );
  return {
    variant_id: size.variant.id,
    title: size.title,
    ...priceOf(single, prices),
    stock: stockOf(single),
    shelf,
    ...ownDetails(size),
    bundles: packs
      .map((pack) => ({
        variant_id: pack.variant.id,
        title: pack.variant.title,
        ...priceOf(pack, prices),
        unit_count: pack.unit_count ?? 1,
        stock: stockOf(pack),
        own_stock: pack.ownStock ? Math.max(0, pack.ownStock.available ?? 0) : null,
      }))
      .sort((a, b) => a.unit_count - b.unit_count),
  };
}

function withoutOwners<Owned extends Omit<OwnerSize, "title">>(
  shown: Owned,
): Omit<Owned, "print_minutes" | "other_cost" | "model_url" | "bundles"> & Pick<Size, "bundles"> {
  const { print_minutes, other_cost, model_url, bundles, ...rest } = shown;
  return { ...rest, bundles: bundles.map(({ own_stock, ...bundle }) => bundle) };
}

function picturesOf({ images, listing }: ProductRecord): Product["images"] {
  return images.map((stored) => {
    const { color = "" } = listing.picture_colors.find(({ url }) => url === stored) ?? {};
    return { url: publicUrl(stored), ...(listing.colors.includes(color) && { color }) };
  });
}

/** Null for an archived product, or one that has no variant yet. */
export function toCatalogEntry(
  record: StampedProduct,
  book: PriceBook,
  allCategories: Category[],
  periods: ListPeriods,
): CatalogEntry | null {
  const { id, handle, title, description, listing, updated_at, rating } = record;
  const { today: prices, regular, lists } = book;
  const offers = offersOf(record);
  const singles = offers.filter(
    ({ variant, unit_count }, at) =>
      unit_count === null && (at === 0 || prices.has(variant.price_set_id)),
  );
  const sizes = singles.map((single) => toSize(single, offers, { today: regular, regular }));
  const [first] = sizes;
  if (!first || listing.archived) return null;

  const { starred, colors, default_color, features, materials, questions, print_more } = listing;
  const { dimensions, weight, print_minutes, other_cost, model_url } = listing;
  const categories = allCategories.filter((category) => record.category_ids.includes(category.id));
  const forOwner: OwnerProduct = {
    ...first,
    ...{ id, handle, title, description, starred, colors, default_color, features, materials },
    ...{
      dimensions,
      weight,
      print_minutes,
      other_cost,
      model_url,
      questions,
      print_more,
      categories,
      updated_at,
    },
    lead_days: singles.every(({ size }) => isPooled(size)) ? null : listing.lead_days,
    images: picturesOf(record),
    ...{ rating, sale_period: null, keywords: listing.keywords },
    ...(listing.old_id && { old_id: listing.old_id }),
    sizes: sizes.length > 1 ? sizes : [],
    published: record.published && prices.has(record.variants[0]?.price_set_id ?? null),
  };
  const { published, keywords, ...product } = withoutOwners(forOwner);
  const today = singles.map((single) => withoutOwners(toSize(single, offers, book)));
  const { price, regular_price, bundles } = today[0] ?? product;
  const list = lists.get(record.variants[0]?.price_set_id ?? null) ?? "";
  const sale_period = (regular_price !== null && periods.get(list)) || null;
  const forSale = {
    ...product,
    price,
    regular_price,
    sale_period,
    bundles,
    sizes: today.length > 1 ? today : [],
  };
  return {
    ...{ id, handle, starred, forOwner, forSale, singles },
    searchText: foldText(
      [title, description, ...keywords, ...categories.map(({ name }) => name)].join(" "),
    ),
    searchTitle: foldText(title),
    forShoppers: published ? forSale : null,
  };
}
