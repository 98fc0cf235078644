import type { ProductChange, SizeInput } from "@lbl/domain/catalog/owner-schemas";
import { areDistinct } from "@lbl/domain/catalog/question-input";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { SizeRecord } from "./sizes";

/** A size that the product is to have, and what is to change about it. */
export interface WantedSize {
  current: SizeRecord | undefined;
  input: SizeInput;
  /** Goes before the name of a field in an error. */
  path: string;
}

/** Which size each entry of a list stands for. Baskets and the feed know a size by its variant's id. */
function matchSizes(current: SizeRecord[], sizes: SizeInput[]): (SizeRecord | undefined)[] {
  const left = new Set(current);
  const claim = (isIt: (size: SizeRecord) => boolean): SizeRecord | undefined => {
    const size = [...left].find(isIt);
    if (size) left.delete(size);
    return size;
  };
  const named = sizes.map(({ variant_id }, at) => {
    const size = claim(({ variant }) => variant.id === variant_id);
    if (size || !variant_id) return size;
    throw invalidField(`sizes.${at}.variant_id`, "This is not one of the product's sizes.");
  });
  // A product that gets sizes keeps its one variant, as the first of them.
  return sizes.map(
    ({ title }, at) => named[at] ?? claim((size) => size.title === title || current.length === 1),
  );
}

function checkSize({ current, input, path }: WantedSize): void {
  if (current) return;
  if (input.price === undefined) throw invalidField(`${path}price`, "Required");
  if (input.stock === undefined && (input.shelf ?? null) === null)
    throw invalidField(`${path}stock`, "Give a stock, a shelf, or null for made to order.");
}

/** The fields at the top of a change are the first size's, unless its own entry has them. */
export function wantedSizes(current: SizeRecord[], change: ProductChange): WantedSize[] {
  const { price, stock, stock_was, shelf, shelf_was, bundles, sizes } = change;
  const stocking = { stock, stock_was, shelf, shelf_was };
  if (!sizes?.length) {
    const [first, ...others] = current;
    // A variant without a price may be a bundle that a crash left half-made.
    const kept = sizes ? [] : others.filter(({ variant }) => !bundles || variant.price_set_id);
    return [
      { current: first, input: { price, bundles, ...stocking }, path: "" },
      ...kept.map((size) => ({ current: size, input: {}, path: "" })),
    ];
  }

  const matched = matchSizes(current, sizes);
  const titles: string[] = [];
  const listed = sizes.map((own, at) => {
    const path = `sizes.${at}.`;
    const title = own.title ?? matched[at]?.title;
    if (!title) throw invalidField(`${path}title`, "Required");
    titles.push(title);
    if (!areDistinct(titles)) throw invalidField(`${path}title`, "Another size has this name.");

    const isStocked = own.stock !== undefined || own.shelf !== undefined;
    const top = at === 0 &&
      matched[0] === current[0] && { price, bundles, ...(!isStocked && stocking) };
    const wanted = { current: matched[at], input: { ...top, ...own }, path };
    checkSize(wanted);
    return wanted;
  });
  const unseen = current.filter(
    (size) => !matched.includes(size) && change.sizes_were?.includes(size.variant.id) === false,
  );
  return [...listed, ...unseen.map((size) => ({ current: size, input: {}, path: "" }))];
}
