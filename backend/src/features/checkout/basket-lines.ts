import { checkStock } from "@lbl/domain/catalog/stock";
import { settleColors } from "@lbl/domain/line/colors";
import type { ColorChoice, Item } from "@lbl/domain/line/schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { formatRand, toCents } from "@lbl/domain/values/rand";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readProductsOfVariants } from "../../medusa/product-records";
import { isOnSale, type VariantOffer, offersOf, readPrices } from "../catalog/offers";
import { opensWith, readPrints } from "../custom-print/custom-prints";
import { readSettings } from "../platform/settings";
import { type ChosenPrint, printOffer } from "./print-offer";

/** An item, with what the shopper was shown for it if it comes from a cart. */
export interface BasketItem extends Item {
  seen?: { title: string; unit_price: number };
}

export interface CheckedLine extends VariantOffer {
  quantity: number;
  choice: ColorChoice;
  print?: ChosenPrint;
}

export interface PricedLine extends CheckedLine {
  unit_price: number;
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

/** Checks items against the database as it is now: publication, colours, quantity and stock. */
export async function checkItems(
  container: MedusaContainer,
  items: BasketItem[],
): Promise<CheckedLine[]> {
  const variantIds = items.flatMap((item) => item.variant_id ?? []);
  const printIds = items.flatMap((item) => item.custom_print_id ?? []);
  const [products, prints, { colors_out }] = await Promise.all([
    readProductsOfVariants(container, variantIds),
    readPrints(container, printIds),
    readSettings(container),
  ]);
  const offers = products.flatMap(offersOf);
  const lines = items.map((item, index): CheckedLine => {
    if (item.custom_print_id) {
      const row = prints.find(({ number }) => number === item.custom_print_id);
      if (!row || !opensWith(row, item.key)) throw unavailable(index, item.seen?.title);
      return { ...printOffer(row, item.key), quantity: item.quantity };
    }
    const offer = offers.find(({ variant }) => variant.id === item.variant_id);
    if (!offer || !isOnSale(offer.product)) throw unavailable(index, item.seen?.title);
    const colorOffer = {
      ...offer.product.listing,
      title: offer.title,
      unit_count: offer.unit_count,
    };
    const choice = settleColors(item, colorOffer, colors_out, `items.${index}`);
    return { ...offer, quantity: item.quantity, choice };
  });
  checkMadeToOrder(lines);
  checkStock(lines);
  return lines;
}

/** Adds today's prices, and refuses a line whose price is not the one that the shopper saw. */
export async function priceItems(
  container: MedusaContainer,
  items: BasketItem[],
): Promise<PricedLine[]> {
  const lines = await checkItems(container, items);
  // A price may depend on the quantity, so each quantity is priced on its own.
  const byQuantity = new Map<number, Map<string | null, number>>();
  for (const [quantity, group] of Map.groupBy(lines, (line) => line.quantity)) {
    const priceSets = group.map(({ variant }) => variant.price_set_id);
    byQuantity.set(quantity, await readPrices(container, priceSets, { quantity }));
  }
  return lines.map((line, index) => {
    const unit_price =
      line.print?.price ?? byQuantity.get(line.quantity)?.get(line.variant.price_set_id);
    if (unit_price === undefined) throw unavailable(index, line.title);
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
