import { unchangedBundle } from "./copying.ts";
import type { OwnerProduct, OwnerSize, ProductChange, SizeInput } from "./owner-schemas.ts";
import type { SheetChange } from "./sheet-schemas.ts";

type Figures = Pick<SizeInput, "price" | "stock" | "stock_was">;

/** A count moves by what the preview showed, so a sale made since then is kept. */
function figuresOf(changes: SheetChange[], id: string): Figures {
  const figures: Figures = {};
  for (const { variant_id, color, field, from, to } of changes) {
    if (variant_id !== id || color) continue;
    Object.assign(figures, field === "price" ? { price: to } : { stock: to, stock_was: from });
  }
  return figures;
}

function sizeChange(size: OwnerSize, changes: SheetChange[]): SizeInput {
  const { price, stock, stock_was } = figuresOf(changes, size.variant_id);
  const bundles = size.bundles.map((bundle) => ({
    ...unchangedBundle(bundle),
    ...figuresOf(changes, bundle.variant_id),
  }));
  if (size.shelf === null) return { price, bundles, stock, stock_was };
  if (typeof size.shelf === "number")
    return { price, bundles, shelf: stock ?? undefined, shelf_was: stock_was };
  const counted = changes.filter(
    ({ variant_id, color }) => color && variant_id === size.variant_id,
  );
  const by = (end: "from" | "to"): Record<string, number> =>
    Object.fromEntries(counted.map((change) => [change.color ?? "", change[end] ?? 0]));
  return { price, bundles, shelf: by("to"), shelf_was: by("from") };
}

/** The one save that makes all of a product's changes. */
export function productChangeFor(product: OwnerProduct, changes: SheetChange[]): ProductChange {
  if (product.sizes.length === 0) return sizeChange({ ...product, title: "" }, changes);
  return {
    sizes: product.sizes.map((size) => ({
      variant_id: size.variant_id,
      ...sizeChange(size, changes),
    })),
    sizes_were: product.sizes.map(({ variant_id }) => variant_id),
  };
}
