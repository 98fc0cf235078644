import { AXES, longestFirst, type Triple } from "./bounds.ts";

/** Whether a size fits the bed lying on any of its sides. */
export function fitsBed(size: Triple, bed: Triple): boolean {
  const [sides, room] = [longestFirst(size), longestFirst(bed)];
  return AXES.every((axis) => sides[axis] <= room[axis]);
}

/** Its footprint's longer side, its shorter side, and its height. */
export function standing([x, y, z]: Triple): Triple {
  return [Math.max(x, y), Math.min(x, y), z];
}

/** Whether a size fits the bed with the same side down. */
export function fitsStanding(size: Triple, bed: Triple): boolean {
  return AXES.every((axis) => standing(size)[axis] <= standing(bed)[axis]);
}
