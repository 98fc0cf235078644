import { type Triple, triple } from "../shape/bounds.ts";
import { NumberList } from "./number-list.ts";

/**
 * Cuts away what is below z = 0, and closes the cut with a fan of triangles from one point. Where the
 * fan strays outside the cut, its triangles face both ways and cancel out.
 */
export function aboveBed(triangles: Float32Array): Float32Array {
  const kept = new NumberList();
  const add = (...corners: Triple[]): void => corners.flat().forEach((value) => kept.push(value));
  let hub: Triple | undefined;
  for (let at = 0; at < triangles.length; at += 9) {
    const corners = [0, 3, 6].map((corner) => triple((axis) => triangles[at + corner + axis]!));
    const outline: Triple[] = [];
    let leaving: Triple | undefined;
    let entering: Triple | undefined;
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % 3]!;
      if (from[2] > 0) outline.push(from);
      if (from[2] > 0 && to[2] <= 0) outline.push((leaving = onBed(to, from)));
      if (from[2] <= 0 && to[2] > 0) outline.push((entering = onBed(from, to)));
    }
    for (let last = 2; last < outline.length; last++)
      add(outline[0]!, outline[last - 1]!, outline[last]!);
    if (leaving && entering) add((hub ??= leaving), entering, leaving);
  }
  return kept.toArray();
}

/** Always from the lower end, so that both triangles along an edge get the very same point. */
function onBed(low: Triple, high: Triple): Triple {
  const along = low[2] / (low[2] - high[2]);
  return triple((axis) => (axis === 2 ? 0 : low[axis] + (high[axis] - low[axis]) * along));
}
