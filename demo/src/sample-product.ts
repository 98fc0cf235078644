import type { NewProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";

interface Listing extends Omit<NewProduct, "images" | "category_ids"> {
  handle: string;
  /** The default colour first. */
  colors: [Color, ...Color[]];
  /** It has a picture of each colour. */
  shows_colors?: true;
}

export interface SampleProduct extends Omit<Listing, "shows_colors"> {
  default_color: Color;
  /** Names of sample categories. */
  categories: string[];
  /** Files in `demo/pictures`: the main one, a group, and then any that show one more colour. */
  pictures: { file: string; color?: Color }[];
}

export function inCategory(category: string, listings: Listing[]): SampleProduct[] {
  return listings.map(({ shows_colors, ...listing }) => {
    const { handle, colors } = listing;
    const [default_color, ...others] = colors;
    const pictures = [
      { file: `${handle}.webp`, color: shows_colors && default_color },
      { file: `${handle}-colours.webp` },
      ...(shows_colors ? others : []).map((color) => ({
        file: `${handle}-${color.toLowerCase()}.webp`,
        color,
      })),
    ];
    return { ...listing, default_color, categories: [category], pictures };
  });
}
