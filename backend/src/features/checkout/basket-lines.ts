import { checkStock } from "@lbl/domain/catalog/stock";
import type { NewLine } from "@lbl/domain/line/line";
import type { Choice, Item } from "@lbl/domain/line/schemas";
import { settleChoice } from "@lbl/domain/line/settle-choice";
import { LIMITS } from "@lbl/domain/values/limits";
import { formatRand, toCents } from "@lbl/domain/values/rand";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import { makingOf } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readProductsOfVariants } from "../../medusa/product-records";
import {
  isMadeToOrder,
  isOnSale,
  type VariantOffer,
  offersOf,
  readPrices,
} from "../catalog/offers";
import { opensWith, readPrints } from "../custom-print/custom-prints";
import { readPrintParts } from "../custom-print/print-parts";
import { readSettings } from "../platform/settings";
import { type ChosenPrint, printOffer } from "./print-offer";

/** An item, with what the shopper was shown for it if it comes from a cart. */
export interface BasketItem extends Item {
  seen?: { title: string; unit_price: number };
}

export interface CheckedLine extends VariantOffer {
  quantity: number;
  choice: Choice;
  print?: ChosenPrint;
}

export interface PricedLine extends CheckedLine {
  unit_price: number;
}

/** The line as an order will keep it. */
export function toLine(priced: PricedLine): NewLine {
  const { product, variant, print, title, quantity, unit_price, choice } = priced;
  const ids = { product_id: product.id, variant_id: variant.id };
  const { discountable } = product;
  return {
    ...{ title, quantity, unit_price, choice },
    goods: print
      ? { kind: "custom_print", ...ids, custom_print_id: print.id, key: print.key }
      : { kind: "variant", ...ids, unit_count: priced.unit_count ?? 1, discountable },
    image_url: product.images[0] ?? null,
    making: { ...makingOf(product.listing, isMadeToOrder(product)), parts: print?.parts },
    draws: priced.draws.map(({ inventory_item_id, units }) => ({ inventory_item_id, units })),
    stock_outcome: null,
  };
}

function unavailable(index: number, title = "An item in your cart"): Error {
  return refusalAt("unavailable", `items.${index}`, `${title} is no longer available.`);
}

/** All of a variant's lines count together, whatever their colours. */
function checkMadeToOrder(lines: CheckedLine[]): void {
  const ordered = new Map<string, number>();
  for (const [index, { variant, title, quantity, draws, print }] of lines.entries()) {
    if (print || draws.length > 0) continue;
    const total = (ordered.get(variant.id) ?? 0) + quantity;
    ordered.set(variant.id, total);
    if (total > LIMITS.madeToOrderQuantity) {
      const limit = `${title} is made to order, at most ${LIMITS.madeToOrderQuantity} at a time.`;
      throw invalidField(`items.${index}.quantity`, `${limit} Ask for a quote for more.`);
    }
  }
}

/**
 * Reads what these items name, as it is now, and gives the function that checks one of them. The
 * owner needs no key, and may sell what is not published or has no filament at the moment.
 */
export async function itemChecker(
  container: MedusaContainer,
  items: Item[],
  buyer: "shopper" | "owner",
): Promise<(item: BasketItem, index: number) => CheckedLine> {
  const variantIds = items.flatMap((item) => item.variant_id ?? []);
  const printIds = items.flatMap((item) => item.custom_print_id ?? []);
  const [products, prints, { colors_out }] = await Promise.all([
    readProductsOfVariants(container, variantIds),
    readPrints(container, printIds),
    readSettings(container),
  ]);
  const parts = await readPrintParts(container, prints);
  const isOwner = buyer === "owner";
  const offers = products
    .filter((product) => (isOwner ? !product.listing.archived : isOnSale(product)))
    .flatMap(offersOf);

  return (item, index) => {
    const { quantity } = item;
    if (item.custom_print_id) {
      const row = prints.find(({ number }) => number === item.custom_print_id);
      if (!row || !(isOwner || opensWith(row, item.key)))
        throw unavailable(index, item.seen?.title);
      return { ...printOffer(row, item.key, parts.get(row.number)), quantity };
    }
    const offer = offers.find(({ variant }) => variant.id === item.variant_id);
    if (!offer) throw unavailable(index, item.seen?.title);
    const offered = { ...offer.product.listing, title: offer.title, unit_count: offer.unit_count };
    const choice = settleChoice(item, offered, isOwner ? [] : colors_out, `items.${index}`);
    return { ...offer, quantity, choice };
  };
}

/** Checks a shopper's items: publication, colours, quantity and stock. */
export async function checkItems(
  container: MedusaContainer,
  items: BasketItem[],
): Promise<CheckedLine[]> {
  const lines = items.map(await itemChecker(container, items, "shopper"));
  checkMadeToOrder(lines);
  checkStock(lines);
  return lines;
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
    byQuantity.set(quantity, await readPrices(container, priceSets, { quantity }));
  }
  return ({ print, quantity, variant, title }, index) => {
    const price = print?.price ?? byQuantity.get(quantity)?.get(variant.price_set_id);
    if (price === undefined) throw unavailable(index, title);
    return price;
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
