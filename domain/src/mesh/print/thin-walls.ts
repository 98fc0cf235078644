import { LINE_WIDTH } from "./profile.ts";
import {
  fillOutlines,
  intersect,
  type Region,
  ROW,
  ROW_SPACING,
  subtract,
  withoutSlivers,
} from "./region.ts";

/** A wall drawn exactly one line wide must pass, whatever the rounding. */
const THIN = LINE_WIDTH - 0.005;
/** A wall is crossed within 15° of square by the rows of one of them. */
const DIRECTIONS = [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 6 + Math.PI / 4);

/**
 * About how many millimetres of a layer's walls are thinner than a line. The layer is filled first,
 * so bodies that barely overlap do not look like a thin wall.
 */
export function thinWallLength(outlines: number[][]): number {
  const crossings = DIRECTIONS.map((angle) => {
    const whole = fillOutlines(outlines, angle);
    return continued(subtract(whole, withoutSlivers(whole, THIN))).length / 2;
  });
  const total = crossings.reduce((sum, count) => sum + count);
  return ((total / DIRECTIONS.length) * ROW_SPACING * Math.PI) / 2;
}

/** A row that clips a corner is short too, but a wall goes on in the rows on both sides. */
function continued(short: Region): Region {
  return [ROW, -ROW].reduce(
    (kept, shift) => intersect(kept, short, shift, -2 * ROW_SPACING),
    short,
  );
}
