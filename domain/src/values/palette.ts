/** The filament colours that a product can be offered in, each with its swatch. */
export const PALETTE = {
  Black: "#1d1d20",
  White: "#f7f6f1",
  Red: "#d22b2b",
  Blue: "#2159c9",
  Green: "#2c9a4b",
  Yellow: "#f6cb1f",
  Purple: "#7440b0",
  Orange: "#f2711c",
  Pink: "#f28cb1",
  Gray: "#7f8388",
  Silver: "#c2c6cc",
  Gold: "#c9a139",
  Brown: "#7a4b2a",
  Teal: "#13827f",
  Cyan: "#2cc3e0",
} as const;

export type Color = keyof typeof PALETTE;

// Object.keys forgets the keys of the literal above.
export const COLORS = Object.keys(PALETTE) as [Color, ...Color[]];

/** How many units of one pack are printed in each colour. */
export type ColorSplit = Partial<Record<Color, number>>;

/** Ignores case and stray spaces, and takes the South African "Grey". */
export function findColor(name: string): Color | undefined {
  const wanted = name.trim().toLowerCase().replace("grey", "gray");
  return COLORS.find((color) => color.toLowerCase() === wanted);
}

/** The colours in use, in palette order, so that equal splits read and compare the same. */
export function splitEntries(split: ColorSplit): [Color, number][] {
  return COLORS.flatMap((color) => {
    const count = split[color];
    return count ? [[color, count]] : [];
  });
}

export function splitSize(split: ColorSplit): number {
  return splitEntries(split).reduce((sum, [, count]) => sum + count, 0);
}
