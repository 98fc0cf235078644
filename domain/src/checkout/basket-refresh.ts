import { findOffer, hasColor, type Offer } from "../catalog/offer.ts";
import { answerFault } from "../catalog/questions.ts";
import type { Product } from "../catalog/schemas.ts";
import type { CustomPrint } from "../custom-print/schemas.ts";
import { colorsOf, lineKey } from "../line/choice.ts";
import type { Item } from "../line/schemas.ts";
import {
  type Color,
  currentName,
  currentSplit,
  type PaletteColor,
  splitSize,
} from "../values/palette.ts";
import { formatRand, toCents } from "../values/rand.ts";
import { mostOnLine } from "./basket-room.ts";
import { addLine, type BasketLine, lineFor, lineForPrint } from "./basket.ts";

export interface RefreshedBasket {
  lines: BasketLine[];
  /** A sentence for each thing that the shopper should know has changed. */
  changes: string[];
}

function colorFault(item: Item, product: Product, offer: Offer, out: Color[]): string | null {
  const gone = colorsOf(item).find(
    (color) =>
      !product.colors.includes(color) ||
      !hasColor(product, offer.size, color, out, Boolean(item.answers)),
  );
  if (gone) return `is not available in ${gone} at the moment`;
  if (item.colors && splitSize(item.colors) !== offer.unit_count) {
    return `now holds ${offer.unit_count} units and needs its colours chosen again`;
  }
  return null;
}

function questionFault({ answers = {} }: Item, { questions }: Product): string | null {
  const isStale =
    Object.keys(answers).some((id) => !questions.some((question) => question.id === id)) ||
    questions.some((question) => answerFault(question, answers[question.id]));
  return isStale ? "now asks for other details" : null;
}

/** A colour that the owner has renamed is still the same colour. */
export function withCurrentColors(basket: BasketLine[], palette: PaletteColor[]): BasketLine[] {
  const renamed = ({ color, colors, ...item }: Item): Item => ({
    ...item,
    ...(color && { color: currentName(palette, color) }),
    ...(colors && { colors: currentSplit(palette, colors) }),
  });
  return basket.map((line) => ({ ...line, item: renamed(line.item) })).reduce(addLine, []);
}

/** The line as the shop would sell it now, or the reason why it cannot. */
type Renewal = BasketLine | string;

const GONE = "is no longer available";

function renewProduct(
  { item, answers }: BasketLine,
  earlier: BasketLine[],
  products: Product[],
  colorsOut: Color[],
): Renewal {
  const product = products.find((known) => findOffer(known, item.variant_id));
  const offer = product && findOffer(product, item.variant_id);
  if (!offer) return GONE;
  const quantity = Math.min(item.quantity, mostOnLine(earlier, product, item, colorsOut));
  const fault = questionFault(item, product) ?? colorFault(item, product, offer, colorsOut);
  if (offer.stock === 0 || (quantity === 0 && !fault)) return "is out of stock";
  return fault ?? lineFor(product, offer, { ...item, quantity }, answers);
}

function renewPrint(item: Item, prints: CustomPrint[]): Renewal {
  const print = prints.find(({ id }) => id === item.custom_print_id);
  return print ? lineForPrint(print, item) : GONE;
}

/** By each line's key: its price, or the reason why it has none. */
export type PartPrices = Map<string, number | string>;

function renewPart(line: BasketLine, prices: PartPrices, colorsOut: Color[]): Renewal {
  const { color = "" } = line.item;
  if (colorsOut.includes(color)) return `is not available in ${color} at the moment`;
  const price = prices.get(lineKey(line.item)) ?? line.unit_price;
  return typeof price === "string" ? price : { ...line, unit_price: price };
}

/** Brings a basket up to date with the shop. Where stock is short, earlier lines come first. */
export function refreshBasket(
  basket: BasketLine[],
  products: Product[],
  colorsOut: Color[],
  prints: CustomPrint[] = [],
  parts: PartPrices = new Map(),
): RefreshedBasket {
  const lines: BasketLine[] = [];
  const changes: string[] = [];
  for (const seen of basket) {
    const { item, title, unit_price } = seen;
    const line = item.custom_print_id
      ? renewPrint(item, prints)
      : item.upload_id
        ? renewPart(seen, parts, colorsOut)
        : renewProduct(seen, lines, products, colorsOut);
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
