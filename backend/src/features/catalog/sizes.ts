import type { Color } from "@lbl/domain/values/palette";
import type {
  KitPart,
  ProductRecord,
  SizeDetails,
  SizeFacts,
  VariantRecord,
} from "../../medusa/product-records";

export interface ShelfPart {
  color: Color | null;
  inventory_item_id: string;
  available: number;
}

export interface SizeRecord {
  /** Its single unit. */
  variant: VariantRecord;
  title: string;
  /** The inventory item that it and its bundles draw on, unless it has a shelf or is made to order. */
  pool: KitPart | undefined;
  /** One for each of the product's colours. */
  shelf: ShelfPart[] | null;
  /** Missing until the shop's own form or route has saved it. */
  facts: SizeFacts | undefined;
  bundles: VariantRecord[];
}

export const shelfColors = (colors: Color[]): (Color | null)[] =>
  colors.length > 0 ? colors : [null];

function toSize({ listing, shelf_counts }: ProductRecord, variant: VariantRecord): SizeRecord {
  const facts = listing.sizes.find(({ variant_id }) => variant_id === variant.id);
  const partOf = (color: Color | null): ShelfPart => {
    const { inventory_item_id = "" } = facts?.shelf.find((part) => part.color === color) ?? {};
    return { color, inventory_item_id, available: shelf_counts[inventory_item_id] ?? 0 };
  };
  return {
    variant,
    title: facts ? variant.title : (variant.options ?? variant.title),
    pool: variant.kit[0],
    shelf: facts?.on_shelf ? shelfColors(listing.colors).map(partOf) : null,
    facts,
    bundles: [],
  };
}

/** A variant that draws on an earlier size's pool is its bundle. Any other is a size. */
export function sizesOf(product: ProductRecord): SizeRecord[] {
  const sizes: SizeRecord[] = [];
  for (const variant of product.variants) {
    const items = variant.kit.map((part) => part.inventory_item_id);
    const size = sizes.find(({ pool }) => pool && items.includes(pool.inventory_item_id));
    if (size) size.bundles.push(variant);
    else sizes.push(toSize(product, variant));
  }
  return sizes;
}

/** One number for all colours, printed after the order. */
export const isPooled = ({ variant, shelf }: SizeRecord): boolean => variant.tracks_stock && !shelf;

export function ownDetails(size?: SizeRecord): SizeDetails {
  const {
    dimensions = null,
    weight = null,
    print_minutes = null,
    other_cost = null,
    model_url = null,
  } = size?.facts ?? {};
  return { dimensions, weight, print_minutes, other_cost, model_url };
}

/** The size's own, and the product's where it has none. */
export function detailsOfSize({ listing }: ProductRecord, size?: SizeRecord): SizeDetails {
  const own = size?.facts;
  return {
    dimensions: own?.dimensions ?? listing.dimensions,
    weight: own?.weight ?? listing.weight,
    print_minutes: own?.print_minutes ?? listing.print_minutes,
    other_cost: own?.other_cost ?? listing.other_cost,
    model_url: own?.model_url ?? listing.model_url,
  };
}
