import { type Color, currentSplit, type PaletteColor } from "@lbl/domain/values/palette";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import type { WantedSize } from "./plan-sizes";
import { shelfColors } from "./sizes";

export interface ShelfChange {
  color: Color | null;
  /** Left out, the count stays. */
  wanted?: number;
  was?: number;
}

/** What to do to each colour's count, or null if the size is to have no shelf. */
export function shelfChanges(
  { current, input, path }: WantedSize,
  colors: Color[],
  palette: PaletteColor[],
): ShelfChange[] | null {
  const { shelf, shelf_was, stock } = input;
  if (shelf === null && shelf_was === null && current?.shelf) {
    const message =
      "This has been put on the shelf since you opened it. Reload it to see its counts.";
    throw refusalAt("not_allowed", `${path}stock`, message);
  }
  if (shelf === null || (shelf === undefined && !current?.shelf)) return null;
  if (shelf === undefined && stock !== undefined) {
    const advice = "Send shelf in place of stock, or shelf: null with it to stop using the shelf.";
    throw invalidField(`${path}stock`, `This is counted on the shelf. ${advice}`);
  }
  if (typeof shelf === "number" && shelf > 0 && colors.length > 0)
    throw invalidField(`${path}shelf`, `Give a count for each colour: ${colors.join(", ")}.`);

  const countsIn = (given: typeof shelf_was): Map<Color | null, number> =>
    typeof given === "number"
      ? new Map([[null, given]])
      : new Map(Object.entries(currentSplit(palette, given ?? {})));
  const [wanted, was] = [countsIn(shelf), countsIn(shelf_was)];
  // A change that takes a colour off the product may still carry its count.
  const known = [...shelfColors(colors), ...(current?.shelf ?? []).map(({ color }) => color)];
  const stray = [...wanted.keys()].find((color) => !known.includes(color));
  if (stray) throw invalidField(`${path}shelf`, `${stray} is not one of the product's colours.`);

  // Units that were counted without a colour are taken to be of the first one that it gets.
  const colorless = current?.shelf?.find(({ color }) => color === null);
  if (colorless && colors[0] && wanted.size === 0)
    wanted.set(colors[0], Math.max(0, colorless.available));

  return shelfColors(colors).map((color) => ({
    color,
    wanted: wanted.get(color) ?? (current?.shelf && shelf !== 0 ? undefined : 0),
    was: was.get(color),
  }));
}
