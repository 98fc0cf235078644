import type { Color } from "../values/palette.ts";
import type {
  BundleInput,
  NewProduct,
  OwnerProduct,
  OwnerSize,
  SizeInput,
} from "./owner-schemas.ts";
import type { Bundle } from "./schemas.ts";

/** The count that a copy starts with, in place of the one that a variant has in this colour. */
export type Recount = (variant_id: string, color: Color | null) => number;

function copyStock(size: Omit<OwnerSize, "title">, count: Recount): SizeInput {
  const { variant_id, price, stock, shelf } = size;
  const bundles = size.bundles.map(({ title, price, unit_count, own_stock, variant_id }) => ({
    ...{ title, price, unit_count },
    stock: own_stock === null ? null : count(variant_id, null),
  }));
  if (shelf === null)
    return { price, bundles, stock: stock === null ? null : count(variant_id, null) };
  if (typeof shelf === "number") return { price, bundles, shelf: count(variant_id, null) };
  const counts = Object.keys(shelf).map((color) => [color, count(variant_id, color)] as const);
  return { price, bundles, shelf: Object.fromEntries(counts) };
}

/** What would make the product anew: all of it but its ids. */
export function copyOf(product: OwnerProduct, count: Recount): NewProduct {
  const { id, old_id, variant_id, updated_at, categories, stock, shelf, bundles, ...rest } =
    product;
  const { regular_price, sale_period, rating, ...fields } = rest;
  return {
    ...fields,
    ...(product.sizes.length === 0 && copyStock(product, count)),
    category_ids: categories.map((category) => category.id),
    questions: product.questions.map(({ id, ...question }) => question),
    sizes: product.sizes.map((size) => {
      const { title, dimensions, weight, print_minutes, other_cost, model_url } = size;
      return {
        title,
        dimensions,
        weight,
        print_minutes,
        other_cost,
        model_url,
        ...copyStock(size, count),
      };
    }),
  };
}

/** A list of bundles replaces the list, so one that stays as it is must be named too. */
export function unchangedBundle({ variant_id, title, price, unit_count }: Bundle): BundleInput {
  return { variant_id, title, price, unit_count };
}
