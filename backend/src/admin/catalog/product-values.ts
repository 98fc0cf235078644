import type { Body } from "@lbl/domain/api/calls";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { plainAmount } from "@lbl/domain/values/rand";
import {
  blankAsNull,
  changedPart,
  optionalCount,
  shownMeasure,
  typedCount,
} from "../forms/validation";
import { type BundleValues, toBundleBody, toBundleValues, typedPrice } from "./bundle-values";

type TextName =
  | "title"
  | "handle"
  | "description"
  | "price"
  | "stock"
  | "lead_days"
  | "features"
  | "dimensions"
  | "weight"
  | "materials"
  | "print_minutes"
  | "model_url"
  | "default_color";

/** A product as it is typed. */
export interface ProductValues extends Record<TextName, string> {
  made_to_order: boolean;
  published: boolean;
  starred: boolean;
  colors: Color[];
  images: { url: string }[];
  category_ids: string[];
  bundles: BundleValues[];
}

type ProductBody = Body<"POST /admin/shop/products">;

export function toProductValues(product?: OwnerProduct): ProductValues {
  return {
    title: product?.title ?? "",
    handle: product?.handle ?? "",
    description: product?.description ?? "",
    price: product ? plainAmount(product.price) : "",
    made_to_order: product?.stock === null,
    stock: String(product?.stock ?? ""),
    lead_days: String(product?.lead_days ?? ""),
    published: product?.published ?? true,
    starred: product?.starred ?? false,
    colors: product?.colors ?? [],
    default_color: product?.default_color ?? "",
    features: product?.features.join("\n") ?? "",
    dimensions: product?.dimensions ?? "",
    weight: product?.weight ?? "",
    materials: product?.materials ?? "",
    print_minutes: shownMeasure(product?.print_minutes),
    model_url: product?.model_url ?? "",
    images: product?.images ?? [],
    category_ids: product?.categories.map(({ id }) => id) ?? [],
    bundles: product?.bundles.map(toBundleValues) ?? [],
  };
}

/** The colour that a shopper finds selected: the chosen one while it is offered, else the first. */
export function defaultColor(colors: Color[], chosen: string): Color | null {
  return colors.find((color) => color === chosen) ?? colors[0] ?? null;
}

export function toProductBody({ made_to_order, ...values }: ProductValues): ProductBody {
  return {
    ...values,
    handle: blankAsNull(values.handle) ?? undefined,
    price: typedPrice(values.price),
    stock: made_to_order ? null : typedCount(values.stock),
    lead_days: made_to_order ? optionalCount(values.lead_days) : null,
    print_minutes: blankAsNull(values.print_minutes),
    model_url: blankAsNull(values.model_url),
    default_color: defaultColor(values.colors, values.default_color),
    features: values.features.split("\n").filter(blankAsNull),
    bundles: values.bundles.map(toBundleBody),
  };
}

/** What was edited. New stock goes with the stock before it, so a sale made meanwhile counts. */
export function toProductChange(
  before: ProductValues,
  values: ProductValues,
): Body<"POST /admin/shop/products/:id"> {
  const was = toProductBody(before);
  const change = changedPart(was, toProductBody(values));
  const stockBefore = (id: string | null): number | null =>
    id
      ? optionalCount(before.bundles.find(({ variant_id }) => variant_id === id)?.stock ?? "")
      : null;
  const bundles = values.bundles.map((bundle) => ({
    ...toBundleBody(bundle),
    stock_was: stockBefore(bundle.variant_id),
  }));
  return {
    ...change,
    ...("stock" in change && { stock_was: was.stock }),
    ...("bundles" in change && { bundles }),
  };
}
