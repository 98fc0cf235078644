import { z } from "zod";
import { lineCents, type NewLine, productIdOf } from "../line/line.ts";
import { formatRand, MAX_AMOUNT, toCents, toRand } from "../values/rand.ts";
import { invalidField } from "../values/shop-error.ts";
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

/** What comes off each line. Each discount works on what those before it left, so no line goes below 0. */
export function discountShares(lines: NewLine[], discounts: Discount[]): Share[][] {
  const priced = lines.map((line) => ({ line, left: lineCents(line), shares: [] as Share[] }));
  for (const discount of discounts) {
    const covered = priced.filter(({ line, left }) => left > 0 && covers(discount, line));
    const room = sum(covered.map(({ left }) => left));
    const fraction = discount.percent === null ? discount.cents / room : discount.percent / 100;
    // Rounding the running total keeps the whole discount within half a cent.
    let [exact, given] = [0, 0];
    for (const one of covered) {
      exact += one.left * Math.min(1, fraction);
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
