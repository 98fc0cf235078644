import { roundToCents } from "../values/rand.ts";

export interface BundlePrice {
  price: number;
  unit_count: number;
}

export function pricePerUnit(bundle: BundlePrice): number {
  return roundToCents(bundle.price / bundle.unit_count);
}

/** The saving against buying singles, as an unrounded percentage and never below 0. */
export function bundleDiscount(bundle: BundlePrice, singlePrice: number): number {
  if (singlePrice <= 0) return 0;
  return Math.max(0, (1 - bundle.price / bundle.unit_count / singlePrice) * 100);
}
