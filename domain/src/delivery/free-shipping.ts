import { toCents, toRand } from "../values/rand.ts";

/** What must still be added to goods (after discounts, as shown) for them to ship free. */
export function shortOfFreeShipping(goods: number, threshold: number): number {
  return toRand(Math.max(0, toCents(threshold) - toCents(goods)));
}

/** Without a threshold it is never free. */
export function shippingCharge(price: number, goods: number, threshold: number | null): number {
  return threshold !== null && shortOfFreeShipping(goods, threshold) === 0 ? 0 : price;
}

/**
 * Medusa compares unrounded totals: R722.22 less 10% is 649.998, which shows as R650.00 and must
 * ship free. Its price rule therefore holds the threshold less half a cent.
 */
export function thresholdToRule(threshold: number): number {
  return (toCents(threshold) - 0.5) / 100;
}

export function ruleToThreshold(rule: number): number {
  return toRand(toCents(rule));
}

/**
 * The price of further goods that would make an order ship free, when `percentsOff` come off those
 * too. `goods` is after discounts and unrounded. Null when no amount would do.
 */
export function goodsToAdd(goods: number, threshold: number, percentsOff: number[]): number | null {
  const kept = percentsOff.reduce((share, percent) => share * (1 - percent / 100), 1);
  return kept > 0 ? toRand(Math.ceil(((thresholdToRule(threshold) - goods) * 100) / kept)) : null;
}
