import type { Bounds } from "./bounds.ts";
import type { Topology } from "./topology.ts";

/** Sums over the triangles, in the file's unit. */
export interface Surface {
  /** Exact for closed shells that do not overlap and that agree on which side is out. */
  volume: number;
  /** The area as seen from the side, which is the length of the outline times the height. */
  sideArea: number;
  /** The area as seen from above plus that seen from below. */
  flatArea: number;
  /** The triangles' heights added up, which says how often layers will cut them. */
  totalRise: number;
}

export function surfaceOf(
  triangles: Float32Array,
  { flipped }: Topology,
  { min, max }: Bounds,
): Surface {
  const surface = { volume: 0, sideArea: 0, flatArea: 0, totalRise: 0 };
  const middle = (min[2] + max[2]) / 2;
  for (let at = 0; at < triangles.length; at += 9) {
    const ux = triangles[at + 3]! - triangles[at]!;
    const uy = triangles[at + 4]! - triangles[at + 1]!;
    const uz = triangles[at + 5]! - triangles[at + 2]!;
    const vx = triangles[at + 6]! - triangles[at]!;
    const vy = triangles[at + 7]! - triangles[at + 1]!;
    const vz = triangles[at + 8]! - triangles[at + 2]!;
    const nx = uy * vz - uz * vy;
    const ny = uz * vx - ux * vz;
    const shadow = (ux * vy - uy * vx) / (flipped[at / 9] ? -2 : 2);
    surface.volume += shadow * (triangles[at + 2]! + (uz + vz) / 3 - middle);
    surface.sideArea += Math.sqrt(nx * nx + ny * ny) / 2;
    surface.flatArea += Math.abs(shadow);
    surface.totalRise += Math.max(0, uz, vz) - Math.min(0, uz, vz);
  }
  return { ...surface, volume: Math.abs(surface.volume) };
}
