import type { Product } from "./api/catalog.ts";
import type { Item } from "./api/checkout.ts";
import { type BasketLine, lineFor, mostOnLine } from "./basket.ts";
import { formatRand, toCents } from "./money.ts";
import { findOffer, type Offer } from "./offer.ts";
import { type Color, splitEntries, splitSize } from "./palette.ts";

export interface RefreshedBasket {
  lines: BasketLine[];
  /** A sentence for each thing that the shopper should know has changed. */
  changes: string[];
}

function colorFault(item: Item, product: Product, offer: Offer, out: Color[]): string | null {
  const chosen = item.color ? [item.color] : splitEntries(item.colors ?? {}).map(([name]) => name);
  const gone = chosen.find((color) => !product.colors.includes(color) || out.includes(color));
  if (gone) return `is not available in ${gone} at the moment`;
  if (item.colors && splitSize(item.colors) !== offer.unit_count) {
    return `now holds ${offer.unit_count} units and needs its colours chosen again`;
  }
  return null;
}

/** Brings a basket up to date with the catalogue. Where stock is short, earlier lines come first. */
export function refreshBasket(
  basket: BasketLine[],
  products: Product[],
  colorsOut: Color[],
): RefreshedBasket {
  const lines: BasketLine[] = [];
  const changes: string[] = [];
  for (const { item, title, unit_price } of basket) {
    const remove = (reason: string): void => {
      changes.push(`${title} ${reason}, so we took it out of your cart.`);
    };
    const product = products.find((known) => findOffer(known, item.variant_id));
    const offer = product && findOffer(product, item.variant_id);
    if (!offer) {
      remove("is no longer available");
      continue;
    }
    const quantity = Math.min(item.quantity, mostOnLine(lines, product, item));
    const fault = quantity === 0 ? "is out of stock" : colorFault(item, product, offer, colorsOut);
    if (fault) {
      remove(fault);
      continue;
    }
    if (quantity < item.quantity) {
      changes.push(`We can supply only ${quantity} of ${title}, so we lowered the quantity.`);
    }
    if (toCents(offer.price) !== toCents(unit_price)) {
      changes.push(
        `The price of ${title} changed from ${formatRand(unit_price)} to ${formatRand(offer.price)}.`,
      );
    }
    lines.push(lineFor(product, offer, { ...item, quantity }));
  }
  return { lines, changes: [...new Set(changes)] };
}
