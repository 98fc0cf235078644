import { findOffer, type Offer } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import type { CustomPrint } from "../custom-print/schemas.ts";
import { colorsOf } from "../line/choice.ts";
import type { Item } from "../line/schemas.ts";
import { type Color, splitSize } from "../values/palette.ts";
import { formatRand, toCents } from "../values/rand.ts";
import { type BasketLine, lineFor, lineForPrint, mostOnLine } from "./basket.ts";

export interface RefreshedBasket {
  lines: BasketLine[];
  /** A sentence for each thing that the shopper should know has changed. */
  changes: string[];
}

function colorFault(item: Item, product: Product, offer: Offer, out: Color[]): string | null {
  const gone = colorsOf(item).find(
    (color) => !product.colors.includes(color) || out.includes(color),
  );
  if (gone) return `is not available in ${gone} at the moment`;
  if (item.colors && splitSize(item.colors) !== offer.unit_count) {
    return `now holds ${offer.unit_count} units and needs its colours chosen again`;
  }
  return null;
}

/** The line as the shop would sell it now, or the reason why it cannot. */
type Renewal = BasketLine | string;

const GONE = "is no longer available";

function renewProduct(
  item: Item,
  earlier: BasketLine[],
  products: Product[],
  colorsOut: Color[],
): Renewal {
  const product = products.find((known) => findOffer(known, item.variant_id));
  const offer = product && findOffer(product, item.variant_id);
  if (!offer) return GONE;
  const quantity = Math.min(item.quantity, mostOnLine(earlier, product, item));
  const fault = quantity === 0 ? "is out of stock" : colorFault(item, product, offer, colorsOut);
  return fault ?? lineFor(product, offer, { ...item, quantity });
}

function renewPrint(item: Item, prints: CustomPrint[]): Renewal {
  const print = prints.find(({ id }) => id === item.custom_print_id);
  return print ? lineForPrint(print, item) : GONE;
}

/** Brings a basket up to date with the shop. Where stock is short, earlier lines come first. */
export function refreshBasket(
  basket: BasketLine[],
  products: Product[],
  colorsOut: Color[],
  prints: CustomPrint[] = [],
): RefreshedBasket {
  const lines: BasketLine[] = [];
  const changes: string[] = [];
  for (const { item, title, unit_price } of basket) {
    const line = item.custom_print_id
      ? renewPrint(item, prints)
      : renewProduct(item, lines, products, colorsOut);
    if (typeof line === "string") {
      changes.push(`${title} ${line}, so we took it out of your cart.`);
      continue;
    }
    const { quantity } = line.item;
    if (quantity < item.quantity) {
      changes.push(`We can supply only ${quantity} of ${title}, so we lowered the quantity.`);
    }
    if (toCents(line.unit_price) !== toCents(unit_price)) {
      const change = `from ${formatRand(unit_price)} to ${formatRand(line.unit_price)}`;
      changes.push(`The price of ${title} changed ${change}.`);
    }
    lines.push(line);
  }
  return { lines, changes: [...new Set(changes)] };
}
