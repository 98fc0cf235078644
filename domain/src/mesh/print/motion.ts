import { JERK, type Pace } from "./profile.ts";

/** Points that stray less than this from a straight line are dropped, as a slicer drops them. */
const RESOLUTION = 0.0125;

/** A straight move that speeds up, cruises if there is room, and slows down. */
function moveSeconds(
  length: number,
  { speed, acceleration }: Pace,
  from = JERK,
  to = JERK,
): number {
  const ends = (from * from + to * to) / 2;
  const peak = Math.min(speed, Math.sqrt(acceleration * length + ends));
  const cruise = length - (peak * peak - ends) / acceleration;
  return (2 * peak - from - to) / acceleration + cruise / peak;
}

/** Moves of equal length, each from a corner to a corner. */
export function linesSeconds(length: number, lines: number, pace: Pace): number {
  return length > 0 && lines > 0 ? lines * moveSeconds(length / lines, pace) : 0;
}

export interface Path {
  lengths: number[];
  /** The most that the turn before each move, and the end, allows. */
  limits: number[];
}

/** From x and y of each point in turn. */
export function planPath(points: number[]): Path {
  const path: Path = { lengths: [], limits: [] };
  let kept = 0;
  let headingX = 0;
  let headingY = 0;
  for (let at = 2; at < points.length; at += 2) {
    const x = points[at]! - points[kept]!;
    const y = points[at + 1]! - points[kept + 1]!;
    const length = Math.sqrt(x * x + y * y);
    if (length < RESOLUTION) continue;
    if (at + 2 < points.length && !strays(points, kept, at + 2)) continue;
    const turn = Math.max(Math.abs(x / length - headingX), Math.abs(y / length - headingY));
    path.lengths.push(length);
    path.limits.push(Math.max(JERK, JERK / turn));
    kept = at;
    headingX = x / length;
    headingY = y / length;
  }
  path.limits.push(JERK);
  return path;
}

/** Whether the path leaves the line between two points. Looks at its middle and its last point. */
function strays(points: number[], from: number, to: number): boolean {
  const x = points[to]! - points[from]!;
  const y = points[to + 1]! - points[from + 1]!;
  const allowed = RESOLUTION * Math.sqrt(x * x + y * y);
  const offLine = (at: number): boolean =>
    Math.abs((points[at]! - points[from]!) * y - (points[at + 1]! - points[from + 1]!) * x) >=
    allowed;
  return offLine(to - 2) || offLine(((from + to) >> 2) << 1);
}

/** Looks ahead as firmware does, so that the head can brake in time for every corner. */
export function pathSeconds({ lengths, limits }: Path, pace: Pace): number {
  const speeds = limits.map((limit) => Math.min(limit, pace.speed));
  const reachable = (speed: number, move: number): number =>
    Math.sqrt(speed * speed + 2 * pace.acceleration * lengths[move]!);
  for (let move = lengths.length - 1; move >= 0; move--) {
    speeds[move] = Math.min(speeds[move]!, reachable(speeds[move + 1]!, move));
  }
  return lengths.reduce((seconds, length, move) => {
    speeds[move + 1] = Math.min(speeds[move + 1]!, reachable(speeds[move]!, move));
    return seconds + moveSeconds(length, pace, speeds[move], speeds[move + 1]);
  }, 0);
}
