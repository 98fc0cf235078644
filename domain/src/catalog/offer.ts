import { type Color, countIn, splitSize } from "../values/palette.ts";
import { bundleDiscount } from "./bundle.ts";
import type { Bundle, Product, Size } from "./schemas.ts";

/** One way to buy a product: a single unit of one size, or one of that size's bundles. */
export interface Offer extends Bundle {
  is_bundle: boolean;
  size: Size;
}

function firstSize(product: Product): Size {
  const { variant_id, price, regular_price, stock, shelf, dimensions, weight, bundles } = product;
  return (
    product.sizes[0] ?? {
      title: "",
      variant_id,
      price,
      regular_price,
      stock,
      shelf,
      dimensions,
      weight,
      bundles,
    }
  );
}

/** A product of one size has one without a title. */
export function sizesOf(product: Product): Size[] {
  return [firstSize(product), ...product.sizes.slice(1)];
}

export function singleOffer(product: Product, size = firstSize(product)): Offer {
  const { variant_id, price, regular_price, stock } = size;
  return {
    variant_id,
    title: "Single",
    price,
    regular_price,
    unit_count: 1,
    stock,
    is_bundle: false,
    size,
  };
}

/** Each size's single unit, and then its bundles from small to large. */
export function offersOf(product: Product): Offer[] {
  return sizesOf(product).flatMap((size) => [
    singleOffer(product, size),
    ...size.bundles
      .map((bundle) => ({ ...bundle, is_bundle: true, size }))
      .sort((a, b) => a.unit_count - b.unit_count),
  ]);
}

export function findOffer(product: Product, variantId: string | undefined): Offer | undefined {
  return offersOf(product).find((offer) => offer.variant_id === variantId);
}

/** `Large, 3-pack`, or nothing for the single unit of a product of one size. */
export function optionName({ size, title, is_bundle }: Offer): string {
  return [size.title, is_bundle && title].filter(Boolean).join(", ");
}

/** `Vase (Large, 3-pack)` */
export function titleWith(product: { title: string }, option: string): string {
  return option ? `${product.title} (${option})` : product.title;
}

/** What decides the box. */
export function measuresOf(product: Product, { size }: Offer): Pick<Size, "dimensions" | "weight"> {
  return {
    dimensions: size.dimensions ?? product.dimensions,
    weight: size.weight ?? product.weight,
  };
}

/** The bundle in stock with the largest saving, if any saves at least a whole percent. */
export function bestBundle(product: Product): Bundle | undefined {
  const saving = (bundle: Bundle): number => bundleDiscount(bundle, product.price);
  return product.bundles
    .filter((bundle) => bundle.stock !== 0 && saving(bundle) >= 1)
    .sort((a, b) => saving(b) - saving(a))[0];
}

/** Finished units of one colour, or of all. */
export function onShelf({ shelf }: Pick<Size, "shelf">, color?: Color | null): number {
  if (shelf === null || typeof shelf === "number") return shelf ?? 0;
  return color ? countIn(shelf, color) : splitSize(shelf);
}

/** A personalised unit is always printed, so a question that must be answered leaves the shelf alone. */
export function sellsFromShelf({ questions }: Product, { shelf }: Size): boolean {
  return shelf !== null && !questions.some(({ required }) => required);
}

/** `isPersonalised`: it is printed even where plain ones come only from the shelf. */
function canPrint(product: Product, size: Size, isPersonalised: boolean): boolean {
  return isPersonalised || product.print_more || !sellsFromShelf(product, size);
}

export function hasColor(
  product: Product,
  size: Size,
  color: Color,
  colorsOut: Color[],
  isPersonalised = false,
): boolean {
  return (
    (canPrint(product, size, isPersonalised) && !colorsOut.includes(color)) ||
    (sellsFromShelf(product, size) && onShelf(size, color) > 0)
  );
}

/** The product's default colour, or the first other one that can be had. */
export function startingColor(
  product: Product,
  size: Size,
  colorsOut: Color[],
  isPersonalised = false,
): Color | undefined {
  const available = product.colors.filter((color) =>
    hasColor(product, size, color, colorsOut, isPersonalised),
  );
  return available.find((color) => color === product.default_color) ?? available[0];
}

/** False when it has sold out, or when it must be printed and all its colours are out of filament. */
export function isInStock(product: Product, offer: Offer, colorsOut: Color[]): boolean {
  const { size, stock, unit_count } = offer;
  const { colors, questions } = product;
  const hasFilament = colors.length === 0 || colors.some((color) => !colorsOut.includes(color));
  const isReady = sellsFromShelf(product, size) && onShelf(size) >= unit_count;
  return stock !== 0 && (isReady || (hasFilament && canPrint(product, size, questions.length > 0)));
}

/** The first picture of that colour, or else the main one. */
export function pictureOf({ images }: Pick<Product, "images">, color?: Color): string | null {
  return (images.find((image) => color && image.color === color) ?? images[0])?.url ?? null;
}

/** The product's page, opened at the given offer. Without one it is the canonical address. */
export function productPath(product: Product, offer?: Offer): string {
  const page = `/products/${encodeURIComponent(product.handle)}`;
  const isFirst = !offer || offer.variant_id === product.variant_id;
  return isFirst ? page : `${page}?variant=${offer.variant_id}`;
}
