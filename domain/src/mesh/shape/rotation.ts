import { type Triple, triple } from "./bounds.ts";

/** Rows that multiply a column point. */
export type Rotation = [Triple, Triple, Triple];

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function cross(a: Triple, b: Triple): Triple {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function unit(vector: Triple): Triple {
  const length = Math.hypot(...vector);
  return triple((axis) => vector[axis] / length);
}

/** Turns `down` towards the bed, and `across` as near to the x axis as that allows. */
export function rotationOnto(down: Triple, across: Triple): Rotation {
  const z = triple((axis) => -down[axis]);
  const y = unit(cross(z, across));
  // Adding 0 makes -0 plain, which JSON would not keep.
  const tidy = (row: Triple): Triple => triple((axis) => Number(row[axis].toFixed(9)) + 0);
  return [tidy(cross(y, z)), tidy(y), tidy(z)];
}

export function rotated(points: Float32Array, rotation: Rotation): Float32Array {
  const result = new Float32Array(points.length);
  for (const [axis, [x, y, z]] of rotation.entries()) {
    for (let at = 0; at < points.length; at += 3) {
      result[at + axis] = points[at]! * x + points[at + 1]! * y + points[at + 2]! * z;
    }
  }
  return result;
}

/** The outward normal of the triangle that starts at `at`, as long as twice its area. */
export function normalAt(points: Float32Array, at: number): Triple {
  const ux = points[at + 3]! - points[at]!;
  const uy = points[at + 4]! - points[at + 1]!;
  const uz = points[at + 5]! - points[at + 2]!;
  const vx = points[at + 6]! - points[at]!;
  const vy = points[at + 7]! - points[at + 1]!;
  const vz = points[at + 8]! - points[at + 2]!;
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
}
