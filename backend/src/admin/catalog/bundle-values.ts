import type { bundleInput, OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { plainAmount } from "@lbl/domain/values/rand";
import type { z } from "zod";
import { optionalCount, typedCount } from "../forms/validation";

export type OwnerBundle = OwnerProduct["bundles"][number];

/** A bundle as it is typed. */
export interface BundleValues {
  variant_id: string | null;
  title: string;
  price: string;
  unit_count: string;
  stock: string;
  stock_was: number | null;
}

const USUAL_SIZES = [3, 5, 10];

export const packTitle = (units: string | number): string => `${units}-pack`;

/** The next usual size, so that the first few bundles need only a price. */
export function suggestBundle(others: { unit_count: string | number }[]): BundleValues {
  const units =
    USUAL_SIZES.find((size) => others.every(({ unit_count }) => Number(unit_count) !== size)) ?? "";
  return {
    variant_id: null,
    title: units === "" ? "" : packTitle(units),
    price: "",
    unit_count: String(units),
    stock: "",
    stock_was: null,
  };
}

export function toBundleValues(bundle: OwnerBundle): BundleValues {
  return {
    variant_id: bundle.variant_id,
    title: bundle.title,
    price: plainAmount(bundle.price),
    unit_count: String(bundle.unit_count),
    stock: String(bundle.own_stock ?? ""),
    stock_was: bundle.own_stock,
  };
}

/** Nothing, or a negative amount, is refused as 0 is: as a price that is not positive. */
export function typedPrice(typed: string): string | number {
  return /^\s*(?:-|$)/.test(typed) ? 0 : typed;
}

export function toBundleBody(values: BundleValues): z.input<typeof bundleInput> {
  return {
    ...values,
    price: typedPrice(values.price),
    unit_count: typedCount(values.unit_count),
    stock: optionalCount(values.stock),
  };
}
