/** The colours that every shop starts with. */
export const USUAL_TONES = {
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

/** A colour's name. An order keeps the one that it was sold with. */
export type Color = string;

export const USUAL_COLORS = Object.keys(USUAL_TONES);

export interface PaletteColor {
  id: string;
  name: Color;
  /** One tone or two, as `#rrggbb`. */
  swatch: string[];
  retired: boolean;
  former_names: Color[];
}

export const USUAL_PALETTE = Object.entries(USUAL_TONES).map(([name, tone]): PaletteColor => ({
  id: name.toLowerCase(),
  name,
  swatch: [tone],
  retired: false,
  former_names: [],
}));

const fold = (name: string): string => name.trim().toLowerCase().replace("grey", "gray");

/** Ignores case and stray spaces, and takes the South African "Grey". */
export const isSameColor = (one: string, other: string): boolean => fold(one) === fold(other);

/** By its name, or one that it used to have. */
export function findColor(palette: PaletteColor[], typed: string): PaletteColor | undefined {
  return palette.find(({ name, former_names }) =>
    [name, ...former_names].some((known) => isSameColor(known, typed)),
  );
}

export function currentName(palette: PaletteColor[], color: Color): Color {
  return findColor(palette, color)?.name ?? color;
}

export function tonesOf(palette: PaletteColor[], color: Color): [string, string?] {
  const [first = USUAL_TONES.Gray, second] = findColor(palette, color)?.swatch ?? [];
  return [first, second];
}

/** The CSS that paints a swatch. */
export function swatchStyle(palette: PaletteColor[], color: Color): Record<string, string> {
  const [backgroundColor, second] = tonesOf(palette, color);
  if (!second) return { backgroundColor };
  return { backgroundImage: `linear-gradient(135deg, ${backgroundColor} 30%, ${second} 70%)` };
}

/** So many units in each colour. */
export type ColorSplit = Record<Color, number>;

export function countIn(split: ColorSplit, color: Color): number {
  return Object.hasOwn(split, color) ? (split[color] ?? 0) : 0;
}

const rank = (color: Color): number =>
  USUAL_COLORS.includes(color) ? USUAL_COLORS.indexOf(color) : USUAL_COLORS.length;

/** The colours in use, in one order, so that equal splits read and compare the same. */
export function splitEntries(split: ColorSplit): [Color, number][] {
  return Object.entries(split)
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1));
}

export function splitSize(split: ColorSplit): number {
  return splitEntries(split).reduce((sum, [, count]) => sum + count, 0);
}

/** The same split under today's names. Two spellings of one colour are added up. */
export function currentSplit(palette: PaletteColor[], split: ColorSplit): ColorSplit {
  const counts = new Map<Color, number>();
  for (const [typed, count] of Object.entries(split)) {
    const name = currentName(palette, typed);
    counts.set(name, (counts.get(name) ?? 0) + count);
  }
  return Object.fromEntries(counts);
}
