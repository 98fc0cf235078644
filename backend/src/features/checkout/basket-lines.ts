import { pictureOf } from "@lbl/domain/catalog/offer";
import { priceWithAnswers } from "@lbl/domain/catalog/questions";
import { asRequest, unitsByColor } from "@lbl/domain/line/choice";
import type { NewLine } from "@lbl/domain/line/line";
import type { Choice, Item } from "@lbl/domain/line/schemas";
import { settleChoice } from "@lbl/domain/line/settle-choice";
import type { ShelfShare } from "@lbl/domain/line/shelf";
import { formatRand, toCents } from "@lbl/domain/values/rand";
import { refusalAt } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readProductsOfVariants } from "../../medusa/product-records";
import {
  isOnSale,
  makingOfOffer,
  offersOf,
  readPrices,
  type VariantOffer,
} from "../catalog/offers";
import { readColorsOut, readPalette } from "../catalog/palette";
import { opensWith, readPrints } from "../custom-print/custom-prints";
import { readPrintParts } from "../custom-print/print-parts";
import { pictureNames } from "../quote/uploads";
import { checkSupply } from "./basket-supply";
import { type Carried, printLine } from "./carried-lines";
import { readPartLines } from "./part-lines";

/** An item, with what the shopper was shown for it if it comes from a cart. */
export interface BasketItem extends Item {
  seen?: { title: string; unit_price: number };
}

export interface CheckedLine extends VariantOffer {
  quantity: number;
  choice: Choice;
  shelf: ShelfShare | null;
  carried?: Carried;
}

export interface PricedLine extends CheckedLine {
  unit_price: number;
}

/** The line as an order will keep it. */
export function toLine(priced: PricedLine): NewLine {
  const { product, variant, carried, title, quantity, unit_price, choice, shelf } = priced;
  const ids = { product_id: product.id, variant_id: variant.id };
  const { discountable, listing } = product;
  const images = product.images.map(
    (url) => listing.picture_colors.find((one) => one.url === url) ?? { url },
  );
  return {
    ...{ title, quantity, unit_price, choice, shelf },
    goods: carried?.goods ?? {
      kind: "variant",
      ...ids,
      unit_count: priced.unit_count ?? 1,
      discountable,
    },
    image_url: pictureOf({ images }, choice.color),
    making: carried ? carried.making : makingOfOffer(priced),
    draws: priced.draws.map(({ inventory_item_id, units }) => ({ inventory_item_id, units })),
    stock_outcome: null,
  };
}

function unavailable(path: string, title = "An item in your cart"): Error {
  return refusalAt("unavailable", path, `${title} is no longer available.`);
}

/** Where the line could take from the shelf. It has taken nothing yet. */
export function shelfShare(
  { product, size, unit_count }: VariantOffer,
  choice: Choice,
): ShelfShare | null {
  const { shelf } = size;
  const { print_more, questions } = product.listing;
  if (!shelf || choice.answers || questions.some(({ required }) => required)) return null;
  const colors = unitsByColor(choice, unit_count ?? 1).map(([color, each]) => {
    const { inventory_item_id = "" } = shelf.find((part) => part.color === color) ?? {};
    return { color, inventory_item_id, each, taken: 0, later: 0 };
  });
  return { print_more, colors };
}

/**
 * Reads the products and prints that these items name, and gives the function that checks one of
 * them by its place in the request's `list`. The owner needs no key, and may sell what is not published, and may have got a picture in a chat.
 */
export async function itemChecker(
  container: MedusaContainer,
  items: Item[],
  buyer: "shopper" | "owner",
  list = "items",
): Promise<(item: BasketItem, index: number) => CheckedLine> {
  const variantIds = items.flatMap((item) => item.variant_id ?? []);
  const printIds = items.flatMap((item) => item.custom_print_id ?? []);
  const answers = items.flatMap((item) => Object.values(item.answers ?? {}));
  const [products, prints, palette, pictures] = await Promise.all([
    readProductsOfVariants(container, variantIds),
    readPrints(container, printIds),
    readPalette(container),
    pictureNames(container, answers),
  ]);
  const parts = await readPrintParts(container, prints);
  const isOwner = buyer === "owner";
  const offers = products
    .filter((product) => (isOwner ? !product.listing.archived : isOnSale(product)))
    .flatMap(offersOf);

  return (item, index) => {
    const { quantity } = item;
    const path = `${list}.${index}`;
    if (item.custom_print_id) {
      const row = prints.find(({ number }) => number === item.custom_print_id);
      if (!row || !(isOwner || opensWith(row, item.key))) throw unavailable(path, item.seen?.title);
      return printLine(row, item, parts.get(row.number));
    }
    const offer = offers.find(({ variant }) => variant.id === item.variant_id);
    if (!offer) throw unavailable(path, item.seen?.title);
    const { listing } = offer.product;
    const questions = listing.questions.map((question) =>
      isOwner && question.kind === "picture" ? { ...question, required: false } : question,
    );
    const offered = { ...listing, questions, title: offer.title, unit_count: offer.unit_count };
    const choice = settleChoice(item, offered, { palette, pictures }, path);
    return { ...offer, quantity, choice, shelf: shelfShare(offer, choice) };
  };
}

/** Checks a shopper's items: publication, colours, answers, quantity and stock. Any set-up fee comes last. */
export async function checkItems(
  container: MedusaContainer,
  items: BasketItem[],
): Promise<CheckedLine[]> {
  const check = await itemChecker(container, items, "shopper");
  const { lines: parts, setup } = await readPartLines(container, items);
  const lines = items.map((item, index) => parts.get(index) ?? check(item, index));
  return checkSupply(setup ? [...lines, setup] : lines, await readColorsOut(container));
}

/** Reads today's prices, and gives the function that has one line's. */
export async function priceReader(
  container: MedusaContainer,
  lines: CheckedLine[],
): Promise<(line: CheckedLine, index: number) => number> {
  // A price may depend on the quantity, so each quantity is priced on its own.
  const byQuantity = new Map<number, Map<string | null, number>>();
  for (const [quantity, group] of Map.groupBy(lines, (line) => line.quantity)) {
    const priceSets = group.map(({ variant }) => variant.price_set_id);
    byQuantity.set(quantity, (await readPrices(container, priceSets, { quantity })).today);
  }
  return ({ carried, product, quantity, variant, title, unit_count, choice }, index) => {
    const price = carried?.price ?? byQuantity.get(quantity)?.get(variant.price_set_id);
    if (price === undefined) throw unavailable(`items.${index}`, title);
    const offer = { price, unit_count: unit_count ?? 1 };
    return priceWithAnswers(offer, product.listing.questions, asRequest(choice).answers);
  };
}

/** Adds today's prices, and refuses a line whose price is not the one that the shopper saw. */
export async function priceItems(
  container: MedusaContainer,
  items: BasketItem[],
): Promise<PricedLine[]> {
  const lines = await checkItems(container, items);
  const priceOf = await priceReader(container, lines);
  return lines.map((line, index) => {
    const unit_price = priceOf(line, index);
    const seen = items[index]?.seen?.unit_price ?? unit_price;
    if (toCents(seen) !== toCents(unit_price)) {
      const change = `from ${formatRand(seen)} to ${formatRand(unit_price)}`;
      throw refusalAt(
        "price_changed",
        `items.${index}`,
        `The price of ${line.title} changed ${change}.`,
      );
    }
    return { ...line, unit_price };
  });
}
