import { PROFILES } from "./profile.ts";

/**
 * An area of a layer, as the stretches of parallel rows that lie inside it. The rows are laid end to
 * end on one number line, so a region is a rising list of start, end, start, end, and combining two
 * is one merge. Lengths along a row are exact.
 */
export type Region = number[];

/** The step by which regions shrink and grow: a standard wall. */
export const REACH = PROFILES.standard.wall;
export const ROW_SPACING = REACH / 2;
/** The length of the number line that each row has, in millimetres. */
export const ROW = 2 ** 16;

/** Shorter stretches are rounding errors. */
const SLIVER = 0.01;

function add(region: Region, start: number, end: number): void {
  const last = region.length - 1;
  if (last > 0 && start <= region[last]! + SLIVER) region[last] = Math.max(region[last]!, end);
  else if (end - start > SLIVER) region.push(start, end);
}

/** The part of `a` that is in `b`, once `b` is moved along and shortened at both ends. */
export function intersect(a: Region, b: Region, shift = 0, trim = 0): Region {
  const result: Region = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const end = b[j + 1]! + shift - trim;
    add(result, Math.max(a[i]!, b[j]! + shift + trim), Math.min(a[i + 1]!, end));
    if (a[i + 1]! < end) i += 2;
    else j += 2;
  }
  return result;
}

/** `a` with `b`, once `b` is moved along and lengthened at both ends. */
export function unite(a: Region, b: Region, shift = 0, reach = 0): Region {
  if (b.length === 0) return a;
  const result: Region = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (j >= b.length || (i < a.length && a[i]! < b[j]! + shift - reach))
      add(result, a[i++]!, a[i++]!);
    else add(result, b[j++]! + shift - reach, b[j++]! + shift + reach);
  }
  return result;
}

export function subtract(a: Region, b: Region): Region {
  if (a.length === 0 || b.length === 0) return a;
  const result: Region = [];
  for (let i = 0, j = 0; i < a.length; i += 2) {
    let start = a[i]!;
    while (j < b.length && b[j + 1]! <= start) j += 2;
    for (let k = j; k < b.length && b[k]! < a[i + 1]!; k += 2) {
      add(result, start, b[k]!);
      start = b[k + 1]!;
    }
    add(result, start, a[i + 1]!);
  }
  return result;
}

/** A disc whose radius is one wall: its rows, and half its width in each. */
const DISC = [0, 1, -1, 2, -2].map((row) => ({
  shift: row * ROW,
  half: REACH * [1, 0.9, 0.27][Math.abs(row)]!,
}));

/** Rows are a fixed distance apart, so a depth between two steps is made up along them. */
function discsFor(depth: number): (typeof DISC)[] {
  const steps = Math.max(1, Math.round(depth / REACH));
  const stretch = (2 * depth) / steps / REACH - 1;
  const disc = DISC.map(({ shift, half }) => ({ shift, half: half * stretch }));
  return Array.from({ length: steps }, () => disc);
}

/** By a depth of about `REACH` or more. */
export function shrink(region: Region, depth: number): Region {
  return discsFor(depth).reduce(
    (from, disc) =>
      disc.reduce((inner, { shift, half }) => intersect(inner, from, shift, half), from),
    region,
  );
}

export function grow(region: Region, depth: number): Region {
  if (region.length === 0) return region;
  return discsFor(depth).reduce(
    (from, disc) => disc.reduce((outer, { shift, half }) => unite(outer, from, shift, half), from),
    region,
  );
}

/** Drops the stretches that are shorter than a length. */
export function withoutSlivers(region: Region, length: number): Region {
  const result: Region = [];
  for (let at = 0; at < region.length; at += 2) {
    if (region[at + 1]! - region[at]! >= length) result.push(region[at]!, region[at + 1]!);
  }
  return result;
}

export function contains(region: Region, place: number): boolean {
  let [low, high] = [0, region.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (region[middle]! <= place) low = middle + 1;
    else high = middle;
  }
  return low % 2 === 1;
}

export function areaOf(region: Region): number {
  let length = 0;
  for (let at = 0; at < region.length; at += 2) length += region[at + 1]! - region[at]!;
  return length * ROW_SPACING;
}

/** By Cauchy's formula, from how often the rows cross the outline. */
export function outlineOf(region: Region): number {
  return (region.length * ROW_SPACING * Math.PI) / 2;
}

/** How many zigzags fill the region: one begins wherever a stretch continues none in the row before. */
export function piecesOf(region: Region): number {
  let pieces = 0;
  for (let at = 0, before = 0; at < region.length; at += 2) {
    while (region[before + 1]! + ROW + REACH < region[at]!) before += 2;
    if (region[before]! + ROW - REACH < region[at + 1]!) before += 2;
    else pieces++;
  }
  return pieces;
}

/**
 * The inside of outlines (x and y of each point in turn, in millimetres), by the non-zero rule: so
 * overlapping bodies unite, cavities stay empty, and a model that is inside out is still solid.
 * Rows run diagonally, as infill does, which also keeps them from lying along a box's walls.
 */
export function fillOutlines(outlines: number[][], angle = Math.PI / 4): Region {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [rising, falling]: [number[], number[]] = [[], []];
  for (const points of outlines) {
    for (let at = 2; at < points.length; at += 2) {
      const u0 = points[at - 2]! * cos + points[at - 1]! * sin;
      const u1 = points[at]! * cos + points[at + 1]! * sin;
      const v0 = (points[at - 1]! * cos - points[at - 2]! * sin) / ROW_SPACING + 0.37;
      const v1 = (points[at + 1]! * cos - points[at]! * sin) / ROW_SPACING + 0.37;
      for (let row = Math.ceil(Math.min(v0, v1)); row < Math.max(v0, v1); row++) {
        (v1 > v0 ? rising : falling).push(row * ROW + u0 + ((u1 - u0) * (row - v0)) / (v1 - v0));
      }
    }
  }
  const [ups, downs] = [Float64Array.from(rising).sort(), Float64Array.from(falling).sort()];
  const region: Region = [];
  let [winding, start] = [0, -Infinity];
  for (let i = 0, j = 0; i < ups.length || j < downs.length;) {
    const up = j >= downs.length || (i < ups.length && ups[i]! < downs[j]!);
    const at = up ? ups[i++]! : downs[j++]!;
    // A row that slipped through a crack in the outline must not spill into the next.
    if (at - start > ROW / 2) winding = 0;
    if (winding === 0) start = at;
    winding += up ? 1 : -1;
    if (winding === 0) add(region, start, at);
  }
  return region;
}
