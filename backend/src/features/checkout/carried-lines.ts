import type { Line } from "@lbl/domain/line/line";
import type { Making, Part } from "@lbl/domain/line/making";
import type { Choice } from "@lbl/domain/line/schemas";
import { toRand } from "@lbl/domain/values/rand";
import { makingOf, type MakingDetails } from "@lbl/domain/workshop/making";
import { CARRIER } from "../../medusa/carrier";
import type { ProductRecord, VariantRecord } from "../../medusa/product-records";
import { detailsOf, pictureOfPrint, type PrintRow } from "../custom-print/custom-prints";
import type { CheckedLine } from "./basket-lines";

/** What is in no catalogue, and rides on Medusa's hidden carrier: a custom print, an upload, its set-up fee. */
export interface Carried {
  price: number;
  goods: Line["goods"];
  making: Making | null;
  /** By which a cart's line names it. */
  metadata: Record<string, unknown>;
}

const SETUP_FEE = { title: "Set-up for your parts", metadata: { setup_fee: true } };

const variant: VariantRecord = {
  id: CARRIER.variant_id,
  title: CARRIER.title,
  options: null,
  sku: null,
  tracks_stock: false,
  price_set_id: null,
  kit: [],
};

interface Thing extends Carried {
  title: string;
  image_url: string | null;
  quantity: number;
  choice: Choice;
  details?: MakingDetails & { dimensions: string | null };
}

const NO_DETAILS = {
  dimensions: null,
  weight: null,
  materials: null,
  lead_days: null,
  print_minutes: null,
};

/** As a made-to-order product, so that tax and parcel size need no rules of their own. Promotions leave it alone. */
export function carriedLine({
  title,
  image_url,
  quantity,
  choice,
  details,
  ...carried
}: Thing): CheckedLine {
  const product: ProductRecord = {
    ...{ id: CARRIER.product_id, handle: CARRIER.handle, title, description: "", updated_at: "" },
    ...{ published: true, discountable: false, type_id: null, collection_id: null },
    ...{ category_ids: [], tag_ids: [], variants: [variant], shelf_counts: {} },
    images: image_url ? [image_url] : [],
    listing: {
      ...{
        id: null,
        starred: false,
        colors: [],
        default_color: null,
        features: [],
        keywords: [],
        other_cost: null,
        model_url: null,
        old_id: null,
      },
      ...{ print_more: false, questions: [], sizes: [], picture_colors: [], archived: false },
      ...(details ?? NO_DETAILS),
    },
  };
  return {
    ...{ product, variant, title, sizeTitle: title, quantity, choice, carried },
    ...{ unit_count: null, ownStock: undefined, draws: [], shelf: null },
    size: { variant, title: "", pool: undefined, shelf: null, facts: undefined, bundles: [] },
  };
}

export function printLine(
  row: PrintRow,
  { key, quantity }: { key?: string; quantity: number },
  parts: Part[] = [],
): CheckedLine {
  const details = detailsOf(row);
  const named = { custom_print_id: row.number, key };
  return carriedLine({
    ...{ title: row.name, image_url: pictureOfPrint(row), quantity, details },
    choice: row.color ? { color: row.color } : {},
    price: toRand(row.cents),
    goods: {
      kind: "custom_print",
      product_id: CARRIER.product_id,
      variant_id: variant.id,
      ...named,
    },
    making: { ...makingOf(details, true), parts },
    metadata: named,
  });
}

export function setupLine(price: number): CheckedLine {
  const goods = { kind: "setup" } as const;
  return carriedLine({
    ...SETUP_FEE,
    price,
    goods,
    image_url: null,
    quantity: 1,
    choice: {},
    making: null,
  });
}
