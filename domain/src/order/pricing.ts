import { z } from "zod";
import { lineCents, type NewLine, productIdOf } from "../line/line.ts";
import { formatRand, MAX_AMOUNT, toCents, toRand } from "../values/rand.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import type { Totals } from "./schemas.ts";

/**
 * Prices what the owner enters or changes. A shopper's basket is priced by Medusa's promotions, and
 * the order keeps their terms, so it can be priced again after a code has ended or been used up.
 */

export const discountSchema = z.object({
  code: z.string(),
  /** Null for the owner's own discount, which comes off any line. */
  promotion_id: z.string().nullable(),
  /** Null for a fixed amount. */
  percent: z.number().nullable(),
  /** What it took off when the order was placed. */
  cents: z.int(),
  /** It goes by the unit, for at most `most` units of each line. `cents` is for a fixed amount. */
  each: z.object({ most: z.int(), cents: z.int().nullable() }).optional(),
  /** It was earned by `count` sets of `size` units, as with buy 2 and get 1, and shrinks with them. */
  sets: z.object({ size: z.int(), count: z.int() }).optional(),
  /** Null when it is not limited to some products. */
  product_ids: z.array(z.string()).nullable(),
});

export type Discount = z.infer<typeof discountSchema>;

export interface Share {
  discount: Discount;
  cents: number;
}

const sum = (amounts: number[]): number => amounts.reduce((total, each) => total + each, 0);

function covers({ promotion_id, product_ids }: Discount, line: NewLine): boolean {
  if (!promotion_id) return true;
  if (line.goods.kind !== "variant" || !line.goods.discountable) return false;
  return product_ids?.includes(productIdOf(line) ?? "") ?? true;
}

/** Half a cent goes to the shop, as it does when a basket's total is rounded. */
const roundHalfDown = (cents: number): number => Math.ceil(Number(cents.toFixed(6)) - 0.5) || 0;

/** The part of a line's price that comes off. `room` is what is left of all the lines that it covers. */
function fractionOff(
  discount: Discount,
  lines: NewLine[],
  { line, left }: { line: NewLine; left: number },
  room: number,
): number {
  const { percent, cents, each, sets } = discount;
  const units = Math.min(line.quantity, each?.most ?? Infinity);
  if (percent !== null) return (percent / 100) * (units / line.quantity);
  if (each?.cents) return (Math.min(each.cents, left / line.quantity) * units) / left;
  const whole = sets && Math.floor(sum(lines.map(({ quantity }) => quantity)) / sets.size);
  return (cents / room) * (sets ? Math.min(1, (whole ?? 0) / sets.count) : 1);
}

/** What comes off each line. Each discount works on what those before it left, so no line goes below 0. */
export function discountShares(lines: NewLine[], discounts: Discount[]): Share[][] {
  const priced = lines.map((line) => ({ line, left: lineCents(line), shares: [] as Share[] }));
  for (const discount of discounts) {
    const covered = priced.filter(({ line, left }) => left > 0 && covers(discount, line));
    const room = sum(covered.map(({ left }) => left));
    // Rounding the running total keeps the whole discount within half a cent.
    let [exact, given] = [0, 0];
    for (const one of covered) {
      exact += one.left * Math.min(1, fractionOff(discount, lines, one, room));
      const cents = roundHalfDown(exact) - given;
      given += cents;
      one.left -= cents;
      if (cents > 0) one.shares.push({ discount, cents });
    }
  }
  return priced.map(({ shares }) => shares);
}

/** After discounts. */
export function goodsCents(lines: NewLine[], discounts: Discount[]): number {
  const shares = discountShares(lines, discounts).flat();
  return sum(lines.map(lineCents)) - sum(shares.map(({ cents }) => cents));
}

export function refuseIfTooDear({ item_total }: Totals, advice = ""): void {
  if (item_total <= MAX_AMOUNT) return;
  throw invalidField("items", `An order can come to ${formatRand(MAX_AMOUNT)} at most.${advice}`);
}

/** A buyer agrees to the total that they saw, and to no other. */
export function refuseUnlessSeen({ total }: Totals, seen: number): void {
  if (toCents(seen) === toCents(total)) return;
  const change = `${formatRand(total)}, not ${formatRand(seen)}`;
  throw new ShopError(
    "total_changed",
    `The total is now ${change}. Please review your order again.`,
  );
}

interface Terms {
  lines: NewLine[];
  discounts: Discount[];
  shipping: number;
  vat: { percent: number } | null;
}

export function priceLines({ lines, discounts, shipping, vat }: Terms): {
  totals: Totals;
  vat_cents: number;
} {
  const items = sum(lines.map(lineCents));
  const goods = goodsCents(lines, discounts);
  const total = goods + toCents(shipping);
  const totals = {
    item_total: toRand(items),
    discount_total: toRand(items - goods),
    shipping_total: shipping,
    total: toRand(total),
  };
  refuseIfTooDear(totals);
  return { totals, vat_cents: vat ? Math.round((total * vat.percent) / (100 + vat.percent)) : 0 };
}
