import type { Color } from "../values/palette.ts";
import { isInStock, offersOf, singleOffer, sizesOf } from "./offer.ts";
import { priceWithAnswers } from "./questions.ts";
import type { Product, ProductSort } from "./schemas.ts";

export function canBeBought(product: Product, colorsOut: Color[]): boolean {
  return offersOf(product).some((offer) => isInStock(product, offer, colorsOut));
}

/** As its card shows it. */
function lowestPrice(product: Product): number {
  return Math.min(
    ...sizesOf(product).map((size) =>
      priceWithAnswers(singleOffer(product, size), product.questions),
    ),
  );
}

export function sortProducts(products: Product[], sort: ProductSort): Product[] {
  // An id begins with the time at which it was made.
  if (sort === "newest") return products.toSorted((a, b) => (a.id < b.id ? 1 : -1));
  const sign = sort === "price_asc" ? 1 : -1;
  const priced = products.map((product) => ({ product, price: sign * lowestPrice(product) }));
  return priced.sort((a, b) => a.price - b.price).map(({ product }) => product);
}

/** The others, with those first that share the most categories with it. */
export function mostAlike(products: Product[], { id, categories }: Product): Product[] {
  const shared = (other: Product): number =>
    other.categories.filter((one) => categories.some((own) => own.id === one.id)).length;
  return products.filter((other) => other.id !== id).sort((a, b) => shared(b) - shared(a));
}
