import type { Body } from "./pose/lay.ts";
import { PROFILES } from "./print/profile.ts";
import { boundsOf, sizeOf } from "./shape/bounds.ts";
import { joined, MAX_PIECES, partsOf, touching } from "./shape/parts.ts";
import { dot, normalAt } from "./shape/rotation.ts";
import { LIKELY_MM } from "./warnings.ts";

/** The warnings judge a file as a whole, where one sound part would hide what is wrong with another. */

/** A smaller piece, in mm² of surface, is a stray scrap that no slicer prints and nobody misses. */
const SCRAP = 50;
/** In millimetres. */
const CRACK = 0.1;

/** In a ZIP, each file may be drawn in a unit of its own. */
export function hasTinyObject({ triangles, objects, factor }: Body): boolean {
  let end = 0;
  return objects.some((count) => {
    const own = triangles.subarray(end, (end += count * 9));
    return Math.max(...sizeOf(boundsOf(own))) * factor < LIKELY_MM.min;
  });
}

/** A part whose volume is next to nothing for its surface: a foil, or faces that point both ways. */
export function hasEmptyPart({ triangles, objects, topology, factor }: Body): boolean {
  const pieces = topology.shells > 1 ? partsOf(triangles, objects, topology) : [];
  // Faces with hairline cracks between them are one part.
  const parts = pieces.length > MAX_PIECES ? pieces : touching(pieces, CRACK / factor).map(joined);
  if (parts.length < 2) return false;
  const partOfShell = new Int32Array(topology.shells);
  parts.forEach(({ shells }, part) => shells.forEach((shell) => (partOfShell[shell] = part)));
  const sums = parts.map(({ min }) => ({ min, area: 0, volume: 0 }));
  topology.shellOf.forEach((shell, triangle) => {
    if (shell < 0) return;
    const sum = sums[partOfShell[shell]!]!;
    const normal = normalAt(triangles, triangle * 9);
    const sign = topology.flipped[triangle] ? -1 : 1;
    sum.area += Math.sqrt(dot(normal, normal)) / 2;
    for (let axis = 0; axis < 3; axis++)
      sum.volume += (sign * normal[axis]! * (triangles[triangle * 9 + axis]! - sum.min[axis]!)) / 6;
  });
  const thinnest = PROFILES.standard.wall / 2;
  return sums.some(
    ({ area, volume }) =>
      area * factor ** 2 > SCRAP && (2 * Math.abs(volume) * factor) / area < thinnest,
  );
}
