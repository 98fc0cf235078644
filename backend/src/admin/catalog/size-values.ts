import type { Body } from "@lbl/domain/api/calls";
import type { OwnerSize } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { plainAmount } from "@lbl/domain/values/rand";
import { toSplit, type TypedCounts, typedCounts } from "../colors/color-fields";
import {
  blankAsNull,
  changedPart,
  optionalCount,
  shownMeasure,
  typedCount,
} from "../forms/validation";
import { type BundleValues, toBundleBody, toBundleValues, typedPrice } from "./bundle-values";

/** How one size is priced and stocked, as it is typed. A product of one size has these at its top. */
export interface StockValues {
  price: string;
  made_to_order: boolean;
  on_shelf: boolean;
  /** Also the shelf's count, when there are no colours. */
  stock: string;
  shelf: TypedCounts;
  bundles: BundleValues[];
}

export type DetailValues = Record<
  "dimensions" | "weight" | "print_minutes" | "other_cost" | "model_url",
  string
>;

export interface SizeValues extends StockValues, DetailValues {
  variant_id: string | null;
  title: string;
}

type SizeBody = NonNullable<Body<"POST /admin/shop/products/:id">["sizes"]>[number];

export function toStockValues(size?: Omit<OwnerSize, "title">): StockValues {
  const shelf = size?.shelf ?? null;
  return {
    price: size ? plainAmount(size.price) : "",
    made_to_order: shelf === null && size?.stock === null,
    on_shelf: shelf !== null,
    stock: String((typeof shelf === "number" ? shelf : size?.stock) ?? ""),
    shelf: shelf === null || typeof shelf === "number" ? [] : typedCounts(shelf),
    bundles: size?.bundles.map(toBundleValues) ?? [],
  };
}

export function toDetailValues(size?: Omit<OwnerSize, "title">): DetailValues {
  return {
    dimensions: size?.dimensions ?? "",
    weight: size?.weight ?? "",
    print_minutes: shownMeasure(size?.print_minutes),
    other_cost: typeof size?.other_cost === "number" ? plainAmount(size.other_cost) : "",
    model_url: size?.model_url ?? "",
  };
}

export function toSizeValues(size?: OwnerSize): SizeValues {
  const { variant_id = null, title = "" } = size ?? {};
  return { variant_id, title, ...toStockValues(size), ...toDetailValues(size) };
}

export function toStockBody(values: StockValues, colors: Color[]): SizeBody {
  const priced = { price: typedPrice(values.price), bundles: values.bundles.map(toBundleBody) };
  if (!values.on_shelf)
    return {
      ...priced,
      shelf: null,
      stock: values.made_to_order ? null : typedCount(values.stock),
    };
  if (colors.length === 0) {
    // As `stock` too, so that a fault lands on the field that it was typed in.
    const count = optionalCount(values.stock) ?? 0;
    return { ...priced, stock: count, shelf: count || 0 };
  }
  // A count that was there and has been cleared is 0.
  const typed = values.shelf.map(([color, count]): [Color, string] => [color, count.trim() || "0"]);
  return { ...priced, shelf: toSplit(typed, colors) };
}

export function toDetailBody({
  dimensions,
  weight,
  print_minutes,
  other_cost,
  model_url,
}: DetailValues): SizeBody {
  return {
    dimensions,
    weight,
    print_minutes: blankAsNull(print_minutes),
    other_cost: blankAsNull(other_cost),
    model_url: blankAsNull(model_url),
  };
}

export function toSizeBody(values: SizeValues, colors: Color[]): SizeBody {
  const { variant_id, title } = values;
  return { variant_id, title, ...toStockBody(values, colors), ...toDetailBody(values) };
}

/** What was edited. A new count goes with the count before it, so a sale made meanwhile counts. */
export function sizeChange(was: SizeBody, now: SizeBody): SizeBody {
  const { stock, shelf, bundles, ...others } = changedPart(was, now);
  const isRecounted = stock !== undefined || shelf !== undefined;
  const stockBefore = (id?: string | null): number | null =>
    (id ? was.bundles?.find(({ variant_id }) => variant_id === id)?.stock : null) ?? null;
  return {
    ...others,
    ...(isRecounted && { stock: now.stock, shelf: now.shelf, shelf_was: was.shelf }),
    ...(isRecounted && was.shelf === null && { stock_was: was.stock }),
    ...(bundles && {
      bundles: bundles.map((one) => ({ ...one, stock_was: stockBefore(one.variant_id) })),
    }),
  };
}
