import { type Offer, optionName, pictureOf, productPath, titleWith } from "../catalog/offer.ts";
import { priceWithAnswers } from "../catalog/questions.ts";
import type { Product } from "../catalog/schemas.ts";
import { customPrintPath, parsePrintId } from "../custom-print/links.ts";
import type { CustomPrint } from "../custom-print/schemas.ts";
import {
  areSoundAnswers,
  choiceOf,
  isCount,
  isSoundChoice,
  lineKey,
  type ShownChoice,
} from "../line/choice.ts";
import type { Answer, ChoiceRequest, Item } from "../line/schemas.ts";
import { LIMITS } from "../values/limits.ts";
import { toCents, toRand } from "../values/rand.ts";

/** A shopper's choice, with what they last saw of it, so that it shows at once and offline. */
export interface BasketLine {
  item: Item;
  title: string;
  unit_price: number;
  image_url: string | null;
  /** The item's, each with its question. */
  answers?: Answer[];
  /** The page that it came from, when known. */
  path: string | null;
}

export function lineFor(
  product: Product,
  offer: Offer,
  choice: ChoiceRequest & { quantity: number },
  answers?: Answer[],
): BasketLine {
  return {
    item: { ...choice, variant_id: offer.variant_id },
    title: titleWith(product, optionName(offer)),
    unit_price: priceWithAnswers(offer, product.questions, choice.answers),
    image_url: pictureOf(product, choice.color),
    answers,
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

export function shownChoiceOf({
  item,
  answers = [],
}: BasketLine): ShownChoice & { answers: Answer[] } {
  return { ...choiceOf(item), answers };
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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isToken = (value: unknown): boolean =>
  typeof value === "string" && /^[\w-]{1,70}$/.test(value);

function namesOneThing({
  variant_id,
  custom_print_id,
  key,
  upload_id,
}: Record<string, unknown>): boolean {
  if (upload_id !== undefined) return isToken(upload_id) && !variant_id && !custom_print_id;
  if (variant_id !== undefined) return isToken(variant_id) && custom_print_id === undefined;
  const isPrint = typeof custom_print_id === "number" && parsePrintId(custom_print_id) !== null;
  return isPrint && (key === undefined || isToken(key));
}

function isLine(value: unknown): value is BasketLine {
  if (!isRecord(value) || !isRecord(value.item)) return false;
  const { item, title, unit_price, image_url, answers = [], path } = value;
  return (
    namesOneThing(item) &&
    isCount(item.quantity, LIMITS.lineQuantity) &&
    isSoundChoice(item) &&
    areSoundAnswers(answers) &&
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
