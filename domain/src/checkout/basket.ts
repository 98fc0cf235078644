import { findOffer, type Offer, productPath } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import { customPrintPath, parsePrintId } from "../custom-print/links.ts";
import type { CustomPrint } from "../custom-print/schemas.ts";
import { isCount, isSoundChoice, lineKey } from "../line/choice.ts";
import type { Choice, Item } from "../line/schemas.ts";
import { LIMITS } from "../values/limits.ts";
import { toCents, toRand } from "../values/rand.ts";

/** A shopper's choice, with what they last saw of it, so that it shows at once and offline. */
export interface BasketLine {
  item: Item;
  title: string;
  unit_price: number;
  image_url: string | null;
  /** The page that it came from, when known. */
  path: string | null;
}

export function lineFor(
  product: Product,
  offer: Offer,
  choice: Choice & { quantity: number },
): BasketLine {
  return {
    item: { ...choice, variant_id: offer.variant_id },
    title: offer.is_bundle ? `${product.title} (${offer.title})` : product.title,
    unit_price: offer.price,
    image_url: product.images[0]?.url ?? null,
    path: productPath(product, offer),
  };
}

export function lineForPrint(
  print: CustomPrint,
  { key, quantity }: Pick<Item, "key" | "quantity">,
): BasketLine {
  return {
    item: { custom_print_id: print.id, key, quantity },
    title: print.name,
    unit_price: print.price,
    image_url: print.image_url,
    path: customPrintPath(print.id, key),
  };
}

export function quantityOf(basket: BasketLine[], key: string): number {
  return basket.find(({ item }) => lineKey(item) === key)?.item.quantity ?? 0;
}

/** A quantity below 1 removes the line. */
export function setQuantity(basket: BasketLine[], key: string, quantity: number): BasketLine[] {
  return basket.flatMap((line) => {
    if (lineKey(line.item) !== key) return [line];
    const capped = Math.min(quantity, LIMITS.lineQuantity);
    return quantity < 1 ? [] : [{ ...line, item: { ...line.item, quantity: capped } }];
  });
}

export function addLine(basket: BasketLine[], added: BasketLine): BasketLine[] {
  const key = lineKey(added.item);
  const held = quantityOf(basket, key);
  if (held === 0) return [...basket, added];
  const updated = basket.map((line) => (lineKey(line.item) === key ? added : line));
  return setQuantity(updated, key, held + added.item.quantity);
}

/** What is left once these items are ordered: another tab may have added more meanwhile. */
export function withoutItems(basket: BasketLine[], items: Item[]): BasketLine[] {
  return items.reduce((rest, item) => {
    const key = lineKey(item);
    return setQuantity(rest, key, quantityOf(rest, key) - item.quantity);
  }, basket);
}

export function basketCount(basket: BasketLine[]): number {
  return basket.reduce((sum, { item }) => sum + item.quantity, 0);
}

export function lineTotal({ item, unit_price }: BasketLine): number {
  return toRand(toCents(unit_price) * item.quantity);
}

export function basketTotal(basket: BasketLine[]): number {
  return toRand(basket.reduce((sum, line) => sum + toCents(lineTotal(line)), 0));
}

/** The most that this item's line may hold, given what the other lines take from the same stock. */
export function mostOnLine(basket: BasketLine[], product: Product, item: Item): number {
  const offer = findOffer(product, item.variant_id);
  if (!offer) return 0;
  let units = product.stock ?? Infinity;
  const madeToOrder = product.stock === null ? LIMITS.madeToOrderQuantity : Infinity;
  let packs = Math.min(offer.stock ?? Infinity, madeToOrder);
  for (const { item: other } of basket) {
    if (lineKey(other) === lineKey(item)) continue;
    units -= other.quantity * (findOffer(product, other.variant_id)?.unit_count ?? 0);
    if (other.variant_id === item.variant_id) packs -= other.quantity;
  }
  return Math.max(0, Math.min(LIMITS.lineQuantity, packs, Math.floor(units / offer.unit_count)));
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isToken = (value: unknown): boolean =>
  typeof value === "string" && /^[\w-]{1,70}$/.test(value);

function namesOneThing({ variant_id, custom_print_id, key }: Record<string, unknown>): boolean {
  if (variant_id !== undefined) return isToken(variant_id) && custom_print_id === undefined;
  const isPrint = typeof custom_print_id === "number" && parsePrintId(custom_print_id) !== null;
  return isPrint && (key === undefined || isToken(key));
}

function isLine(value: unknown): value is BasketLine {
  if (!isRecord(value) || !isRecord(value.item)) return false;
  const { item, title, unit_price, image_url, path } = value;
  return (
    namesOneThing(item) &&
    isCount(item.quantity, LIMITS.lineQuantity) &&
    isSoundChoice(item) &&
    typeof title === "string" &&
    typeof unit_price === "number" &&
    unit_price >= 0 &&
    (image_url === null || typeof image_url === "string") &&
    (path === null || (typeof path === "string" && /^\/\w/.test(path)))
  );
}

/** Keeps every sound line of whatever storage held. By hand, as zod would load on every page. */
export function parseBasket(stored: unknown): BasketLine[] {
  if (!Array.isArray(stored)) return [];
  return stored.filter(isLine).reduce(addLine, []).slice(0, LIMITS.basketLines);
}
