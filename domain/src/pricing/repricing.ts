import { offersOf, optionName, titleWith } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import type { SheetPreview } from "../catalog/sheet-schemas.ts";
import { MAX_AMOUNT, toCents, toRand } from "../values/rand.ts";
import { invalidField } from "../values/shop-error.ts";
import type { RepriceRequest, Scope } from "./schemas.ts";

export function isInScope(
  { id, categories }: Product,
  { product_ids, category_ids }: Scope,
): boolean {
  if (!product_ids && !category_ids) return true;
  return (
    product_ids?.includes(id) === true || categories.some((one) => category_ids?.includes(one.id))
  );
}

/** An empty choice is never taken for everything. */
export function checkScope(
  { product_ids, category_ids }: Scope,
  products: { id: string }[],
  categories: { id: string }[],
): void {
  if ((product_ids ?? category_ids) && !product_ids?.length && !category_ids?.length)
    throw invalidField(product_ids ? "product_ids" : "category_ids", "Choose at least one.");
  const refuseUnknown = (field: string, ids: string[] = [], known: { id: string }[]): void => {
    const all = new Set(known.map(({ id }) => id));
    const at = ids.findIndex((id) => !all.has(id));
    if (at >= 0) throw invalidField(`${field}.${at}`, "This does not exist any more.");
  };
  refuseUnknown("product_ids", product_ids, products);
  refuseUnknown("category_ids", category_ids, categories);
}

/** By variant, in rand. `change` takes cents. A pack never comes to more than its singles. */
function newPrices(product: Product, change: (cents: number) => number): Map<string, number> {
  const changed = (rand: number): number =>
    Math.min(Math.max(1, change(toCents(rand))), toCents(MAX_AMOUNT));
  return new Map(
    offersOf(product).map(({ variant_id, price, unit_count, size }) => [
      variant_id,
      toRand(Math.min(changed(price), unit_count * changed(size.price))),
    ]),
  );
}

export function salePrices(product: Product, percent: number): Map<string, number> {
  return newPrices(product, (cents) => Math.round((cents * (100 - percent)) / 100));
}

const STEPS = { cent: 1, rand: 100, five: 500, ten: 1000, ninety_nine: 100 };

/** To the nearest step, unless that is far off for so small a price. A rise never lowers a price, nor a cut raises it. */
export function repriced(cents: number, { direction, percent, rounding }: RepriceRequest): number {
  const [step, under] = [STEPS[rounding], Number(rounding === "ninety_nine")];
  const exact = (cents * (100 + (direction === "raise" ? percent : -percent))) / 100;
  const stepped = Math.max(1, Math.round((exact + under) / step)) * step - under;
  const rounded = Math.abs(stepped - exact) > exact / 10 ? Math.round(exact) : stepped;
  return direction === "raise" ? Math.max(cents, rounded) : Math.min(cents, rounded);
}

/** As a spreadsheet's preview has them, so that one route makes both. */
export function priceChanges(
  products: Product[],
  request: RepriceRequest,
): SheetPreview["changes"] {
  const chosen = products.filter((product) => isInScope(product, request));
  return chosen
    .sort((a, b) => a.title.localeCompare(b.title))
    .flatMap((product) => {
      const prices = newPrices(product, (cents) => repriced(cents, request));
      return offersOf(product).flatMap((offer) => {
        const { variant_id, price: from } = offer;
        const [title, to] = [titleWith(product, optionName(offer)), prices.get(variant_id) ?? from];
        return to === from || from === 0
          ? []
          : {
              product_id: product.id,
              title,
              variant_id,
              color: null,
              field: "price" as const,
              from,
              to,
            };
      });
    });
}
