import type { Body } from "@lbl/domain/api/calls";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { blankAsNull, changedPart, optionalCount } from "../forms/validation";
import { type QuestionValues, toQuestionBody, toQuestionValues } from "./question-values";
import {
  type DetailValues,
  sizeChange,
  type SizeValues,
  type StockValues,
  toDetailBody,
  toDetailValues,
  toSizeBody,
  toSizeValues,
  toStockBody,
  toStockValues,
} from "./size-values";

type TextName =
  | "title"
  | "handle"
  | "description"
  | "lead_days"
  | "features"
  | "keywords"
  | "materials"
  | "default_color";

/** A product as it is typed. With `sizes`, its own price, stock and bundles are not used. */
export interface ProductValues extends Record<TextName, string>, StockValues, DetailValues {
  variant_id: string | null;
  print_more: boolean;
  published: boolean;
  starred: boolean;
  colors: Color[];
  images: { url: string; color?: Color }[];
  category_ids: string[];
  sizes: SizeValues[];
  questions: QuestionValues[];
}

type ProductBody = Body<"POST /admin/shop/products">;

export function toProductValues(product?: OwnerProduct): ProductValues {
  return {
    ...toStockValues(product),
    ...toDetailValues(product),
    variant_id: product?.variant_id ?? null,
    title: product?.title ?? "",
    handle: product?.handle ?? "",
    description: product?.description ?? "",
    print_more: product?.print_more ?? false,
    lead_days: String(product?.lead_days ?? ""),
    published: product?.published ?? true,
    starred: product?.starred ?? false,
    colors: product?.colors ?? [],
    default_color: product?.default_color ?? "",
    features: product?.features.join("\n") ?? "",
    keywords: product?.keywords.join(", ") ?? "",
    materials: product?.materials ?? "",
    images: product?.images ?? [],
    category_ids: product?.categories.map(({ id }) => id) ?? [],
    sizes: product?.sizes.map(toSizeValues) ?? [],
    questions: product?.questions.map(toQuestionValues) ?? [],
  };
}

/** The colour that a shopper finds selected: the chosen one while it is offered, else the first. */
export function defaultColor(colors: Color[], chosen: string): Color | null {
  return colors.find((color) => color === chosen) ?? colors[0] ?? null;
}

export function stockedWays(values: ProductValues): StockValues[] {
  return values.sizes.length > 0 ? values.sizes : [values];
}

/** Whether anything of it is printed to order, and so has a lead time. */
export function hasLeadTime(values: ProductValues): boolean {
  const printsMore = values.print_more || values.questions.length > 0;
  return stockedWays(values).some((way) => (way.on_shelf ? printsMore : way.made_to_order));
}

/** All but what belongs to a size. */
function sharedBody(values: ProductValues): ProductBody {
  const { title, description, print_more, published, starred, colors, materials, category_ids } =
    values;
  return {
    ...{ title, description, print_more, published, starred, colors, materials, category_ids },
    ...toDetailBody(values),
    handle: blankAsNull(values.handle) ?? undefined,
    lead_days: hasLeadTime(values) ? optionalCount(values.lead_days) : null,
    default_color: defaultColor(colors, values.default_color),
    features: values.features.split("\n").filter(blankAsNull),
    keywords: values.keywords.split(/[,;]/).filter(blankAsNull),
    images: values.images.map(({ url, color }) => ({
      url,
      color: colors.find((one) => one === color),
    })),
    questions: values.questions.map(toQuestionBody),
  };
}

export function toProductBody(values: ProductValues): ProductBody {
  const sizes = values.sizes.map((size) => toSizeBody(size, values.colors));
  return {
    ...(sizes.length > 0 ? { sizes } : toStockBody(values, values.colors)),
    ...sharedBody(values),
  };
}

/** A product of one size as a list of one. */
function asSizes(values: ProductValues): SizeValues[] {
  if (values.sizes.length > 0) return values.sizes;
  return [{ ...values, ...toDetailValues(), title: "Single" }];
}

/** What was edited. `before` is what the shop is known to have. */
export function toProductChange(
  before: ProductValues,
  values: ProductValues,
): Body<"POST /admin/shop/products/:id"> {
  const shared = changedPart(sharedBody(before), sharedBody(values));
  if (before.sizes.length + values.sizes.length === 0) {
    return {
      ...sizeChange(toStockBody(before, before.colors), toStockBody(values, values.colors)),
      ...shared,
    };
  }
  const bodies = (of: ProductValues) => asSizes(of).map((size) => toSizeBody(size, of.colors));
  const [were, are] = [bodies(before), bodies(values)];
  if (JSON.stringify(were) === JSON.stringify(are)) return shared;
  const sizes = are.map((size) => {
    const { variant_id, title } = size;
    const was = were.find((one) =>
      variant_id ? one.variant_id === variant_id : !one.variant_id && one.title === title,
    );
    return was ? { ...sizeChange(was, size), variant_id, title } : size;
  });
  return { ...shared, sizes, sizes_were: were.flatMap(({ variant_id }) => variant_id ?? []) };
}
