import type { NewProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";

interface Listing extends Omit<NewProduct, "images" | "category_ids"> {
  handle: string;
  /** The default colour first. */
  colors: [Color, ...Color[]];
}

export interface SampleProduct extends Listing {
  default_color: Color;
  /** Names of sample categories. */
  categories: string[];
  /** Files in `demo/pictures`, the main one first. */
  pictures: string[];
}

export function inCategory(category: string, listings: Listing[]): SampleProduct[] {
  return listings.map((listing) => ({
    ...listing,
    default_color: listing.colors[0],
    categories: [category],
    pictures: [`${listing.handle}.webp`, `${listing.handle}-colours.webp`],
  }));
}
