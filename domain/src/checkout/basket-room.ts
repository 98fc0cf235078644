import { findOffer, type Offer, onShelf } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import { lineKey, unitsByColor } from "../line/choice.ts";
import type { Item } from "../line/schemas.ts";
import { LIMITS } from "../values/limits.ts";
import type { Color } from "../values/palette.ts";
import type { BasketLine } from "./basket.ts";

interface Chosen {
  item: Item;
  offer: Offer;
}

/** The units of each colour that must be printed, when the lines take from the shelf in turn. */
function toPrint(lines: Chosen[]): { variant_id: string; color: Color | null; units: number }[][] {
  const taken = new Map<Color | null, number>();
  return lines.map(({ item, offer: { variant_id, size, unit_count } }) =>
    unitsByColor(item, unit_count).map(([color, each]) => {
      const left = item.answers ? 0 : onShelf(size, color) - (taken.get(color) ?? 0);
      const ready = Math.min(left, each * item.quantity);
      taken.set(color, (taken.get(color) ?? 0) + ready);
      return { variant_id, color, units: each * item.quantity - ready };
    }),
  );
}

function fitsShelf(product: Product, others: Chosen[], line: Chosen, colorsOut: Color[]): boolean {
  const { item, offer } = line;
  const printed = toPrint([...others, line]);
  const own = (printed.at(-1) ?? []).filter(({ units }) => units > 0);
  if (own.length === 0) return true;
  if (!product.print_more && !item.answers) return false;
  if (own.some(({ color }) => color && colorsOut.includes(color))) return false;
  const alike = printed.flat().filter(({ variant_id }) => variant_id === offer.variant_id);
  const units = alike.reduce((sum, part) => sum + part.units, 0);
  return units <= LIMITS.madeToOrderQuantity * offer.unit_count;
}

/** The most that this item's line may hold, given what the other lines take from the same stock. */
export function mostOnLine(
  basket: BasketLine[],
  product: Product,
  item: Item,
  colorsOut: Color[] = [],
): number {
  const offer = findOffer(product, item.variant_id);
  if (!offer) return 0;
  const { size, unit_count } = offer;
  const others = basket.flatMap(({ item: other }): Chosen[] => {
    const known = lineKey(other) !== lineKey(item) && findOffer(product, other.variant_id);
    return known && known.size.variant_id === size.variant_id
      ? [{ item: other, offer: known }]
      : [];
  });

  let units = size.stock ?? Infinity;
  const isMadeToOrder = size.stock === null && size.shelf === null;
  let packs = Math.min(
    offer.stock ?? Infinity,
    isMadeToOrder ? LIMITS.madeToOrderQuantity : Infinity,
  );
  for (const other of others) {
    units -= other.item.quantity * other.offer.unit_count;
    if (other.item.variant_id === item.variant_id) packs -= other.item.quantity;
  }
  const most = Math.max(0, Math.min(LIMITS.lineQuantity, packs, Math.floor(units / unit_count)));
  if (size.shelf === null) return most;

  const fits = (quantity: number): boolean =>
    fitsShelf(product, others, { item: { ...item, quantity }, offer }, colorsOut);
  let quantity = 0;
  while (quantity < most && fits(quantity + 1)) quantity++;
  return quantity;
}
