import type { Part } from "@lbl/domain/line/making";
import type { Choice } from "@lbl/domain/line/schemas";
import { toRand } from "@lbl/domain/values/rand";
import { CARRIER } from "../../medusa/carrier";
import type { ProductRecord, VariantRecord } from "../../medusa/product-records";
import type { VariantOffer } from "../catalog/offers";
import { detailsOf, type PrintRow } from "../custom-print/custom-prints";

export interface ChosenPrint {
  id: number;
  key: string | undefined;
  price: number;
  parts: Part[];
}

const variant: VariantRecord = {
  id: CARRIER.variant_id,
  title: CARRIER.title,
  options: null,
  sku: null,
  tracks_stock: false,
  price_set_id: null,
  kit: [],
};

/**
 * A custom print as a made-to-order product, so that tax, parcel size and lead time need no rules
 * of their own. Its price was agreed with the customer, so promotions leave it alone.
 */
export function printOffer(
  row: PrintRow,
  key: string | undefined,
  parts: Part[] = [],
): VariantOffer & { choice: Choice; print: ChosenPrint } {
  const product: ProductRecord = {
    id: CARRIER.product_id,
    handle: CARRIER.handle,
    title: row.name,
    description: row.description,
    published: true,
    discountable: false,
    type_id: null,
    collection_id: null,
    updated_at: new Date(row.updated_at).toISOString(),
    images: row.image_url ? [row.image_url] : [],
    category_ids: [],
    tag_ids: [],
    listing: {
      id: null,
      starred: false,
      colors: [],
      default_color: null,
      features: [],
      ...detailsOf(row),
      model_url: null,
      ...{ print_more: false, questions: [], sizes: [], picture_colors: [] },
      archived: false,
    },
    variants: [variant],
    shelf_counts: {},
  };
  return {
    product,
    size: { variant, title: "", pool: undefined, shelf: null, facts: undefined, bundles: [] },
    variant,
    title: row.name,
    sizeTitle: row.name,
    unit_count: null,
    ownStock: undefined,
    draws: [],
    choice: row.color ? { color: row.color } : {},
    print: { id: row.number, key, price: toRand(row.cents), parts },
  };
}
