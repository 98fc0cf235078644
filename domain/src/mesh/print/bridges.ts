import { contains, type Region, ROW, ROW_SPACING } from "./region.ts";

/** Rows and columns of one step, in each of the eight directions that are tried. */
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
  [1, 2],
  [2, 1],
  [1, -2],
  [2, -1],
] as const;
/** Cells left empty around the grid, so that no step leaves it. */
const MARGIN = 2;
/** A roof of more cells than this is over 0.8 m across, and fits no printer. */
const MAX_CELLS = 4_000_000;

const [ROOF, SEEN, BRIDGED] = [1, 2, 3];

/**
 * The part of a roof that straight lines can cross with both their ends on the layer below. Each
 * separate piece of it is laid in one direction: the one that covers most.
 */
export function bridgedPart(roof: Region, below: Region): Region {
  const spans: [row: number, from: number, to: number][] = [];
  let [left, right] = [Infinity, -Infinity];
  for (let at = 0; at < roof.length; at += 2) {
    const row = Math.round(roof[at]! / ROW);
    const from = Math.ceil((roof[at]! - row * ROW) / ROW_SPACING);
    const to = Math.ceil((roof[at + 1]! - row * ROW) / ROW_SPACING);
    if (to <= from) continue;
    spans.push([row, from, to]);
    left = Math.min(left, from - MARGIN);
    right = Math.max(right, to + MARGIN);
  }
  if (spans.length === 0) return [];
  const [top, width] = [spans[0]![0] - MARGIN, right - left];
  const size = (spans.at(-1)![0] + MARGIN + 1 - top) * width;
  if (size > MAX_CELLS) return [];

  const grid = new Uint8Array(size);
  const runs = spans.map(([row, from, to]) => {
    const start = (row - top) * width + from - left;
    grid.fill(ROOF, start, start + to - from);
    return [start, start + to - from] as const;
  });
  const placeOf = (cell: number): number =>
    (Math.floor(cell / width) + top) * ROW + ((cell % width) + left) * ROW_SPACING;

  const linesAcross = (piece: number[], step: number): number[] => {
    const crossed: number[] = [];
    for (const cell of piece) {
      if (grid[cell - step] || !contains(below, placeOf(cell - step))) continue;
      let far = cell;
      while (grid[far]) far += step;
      if (!contains(below, placeOf(far))) continue;
      for (let at = cell; at < far; at += step) crossed.push(at);
    }
    return crossed;
  };
  for (const [start] of runs) {
    if (grid[start] !== ROOF) continue;
    const piece = pieceFrom(grid, width, start);
    const best = STEPS.reduce<number[]>((most, [rows, columns]) => {
      const crossed = most.length < piece.length ? linesAcross(piece, rows * width + columns) : [];
      return crossed.length > most.length ? crossed : most;
    }, []);
    for (const cell of best) grid[cell] = BRIDGED;
  }

  const bridged: Region = [];
  for (const [start, end] of runs) {
    for (let cell = start; cell < end; cell++) {
      if (grid[cell] !== BRIDGED) continue;
      if (grid[cell - 1] !== BRIDGED) bridged.push(placeOf(cell) - ROW_SPACING / 2);
      if (grid[cell + 1] !== BRIDGED) bridged.push(placeOf(cell) + ROW_SPACING / 2);
    }
  }
  return bridged;
}

/** The cells of the roof that are joined to one, which it marks as seen. */
function pieceFrom(grid: Uint8Array, width: number, first: number): number[] {
  const piece = [first];
  const sides = [1, -1, width, -width];
  grid[first] = SEEN;
  for (const cell of piece) {
    for (const side of sides) {
      if (grid[cell + side] !== ROOF) continue;
      grid[cell + side] = SEEN;
      piece.push(cell + side);
    }
  }
  return piece;
}
