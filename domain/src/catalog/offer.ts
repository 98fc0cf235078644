import type { Color } from "../values/palette.ts";
import { bundleDiscount } from "./bundle.ts";
import type { Bundle, Product } from "./schemas.ts";

/** One way to buy a product: a single unit or one of its bundles. */
export interface Offer extends Bundle {
  is_bundle: boolean;
}

export function singleOffer({ variant_id, price, stock }: Product): Offer {
  return { variant_id, title: "Single", price, unit_count: 1, stock, is_bundle: false };
}

/** The single unit, then the bundles from small to large. */
export function offersOf(product: Product): Offer[] {
  const bundles = product.bundles.map((bundle) => ({ ...bundle, is_bundle: true }));
  return [singleOffer(product), ...bundles.sort((a, b) => a.unit_count - b.unit_count)];
}

export function findOffer(product: Product, variantId: string | undefined): Offer | undefined {
  return offersOf(product).find((offer) => offer.variant_id === variantId);
}

/** The bundle in stock with the largest saving, if any saves at least a whole percent. */
export function bestBundle(product: Product): Bundle | undefined {
  const saving = (bundle: Bundle): number => bundleDiscount(bundle, product.price);
  return product.bundles
    .filter((bundle) => bundle.stock !== 0 && saving(bundle) >= 1)
    .sort((a, b) => saving(b) - saving(a))[0];
}

/** The product's default colour, or the first other one that there is filament for. */
export function startingColor(product: Product, colorsOut: Color[]): Color | undefined {
  const available = product.colors.filter((color) => !colorsOut.includes(color));
  return available.find((color) => color === product.default_color) ?? available[0];
}

/** False when it has sold out, or when every one of its colours is out of filament. */
export function isInStock(product: Product, offer: Offer, colorsOut: Color[]): boolean {
  const printable = product.colors.length === 0 || startingColor(product, colorsOut) !== undefined;
  return printable && (offer.stock === null || offer.stock > 0);
}

/** The product's page, opened at the given offer. Without one it is the canonical address. */
export function productPath(product: Product, offer?: Offer): string {
  const page = `/products/${encodeURIComponent(product.handle)}`;
  return offer?.is_bundle ? `${page}?variant=${offer.variant_id}` : page;
}
