import type { Triple } from "../shape/bounds.ts";
import type { Rotation } from "../shape/rotation.ts";

/** Rows that give a point's column, row and nearness, once `offset` is added. All in pixels. */
export interface View {
  axes: Rotation;
  offset: Triple;
}

export interface Raster {
  /** -Infinity where there is nothing. */
  nearness: Float32Array;
  /** The nearest triangle at each pixel, or -1. */
  triangleAt: Int32Array;
}

/** Draws triangles into a square with a depth buffer. Both sides of each are drawn. */
export function rasterise(triangles: Float32Array, { axes, offset }: View, side: number): Raster {
  const nearness = new Float32Array(side * side).fill(-Infinity);
  const triangleAt = new Int32Array(side * side).fill(-1);
  const seen = (at: number, axis: 0 | 1 | 2): number =>
    triangles[at]! * axes[axis][0] +
    triangles[at + 1]! * axes[axis][1] +
    triangles[at + 2]! * axes[axis][2] +
    offset[axis];

  for (let at = 0; at < triangles.length; at += 9) {
    const [x, y, z] = [seen(at, 0), seen(at, 1), seen(at, 2)];
    const [ux, uy, uz] = [seen(at + 3, 0) - x, seen(at + 3, 1) - y, seen(at + 3, 2) - z];
    const [vx, vy, vz] = [seen(at + 6, 0) - x, seen(at + 6, 1) - y, seen(at + 6, 2) - z];
    const area = ux * vy - uy * vx;
    if (area === 0) continue;
    const left = Math.max(0, Math.ceil(x + Math.min(0, ux, vx)));
    const right = Math.min(side - 1, x + Math.max(0, ux, vx));
    const bottom = Math.min(side - 1, y + Math.max(0, uy, vy));
    for (let row = Math.max(0, Math.ceil(y + Math.min(0, uy, vy))); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const u = ((column - x) * vy - (row - y) * vx) / area;
        const v = ((row - y) * ux - (column - x) * uy) / area;
        // The slack closes cracks between neighbours.
        if (u < -1e-6 || v < -1e-6 || u + v > 1 + 1e-6) continue;
        const [pixel, near] = [row * side + column, z + u * uz + v * vz];
        if (near <= nearness[pixel]!) continue;
        nearness[pixel] = near;
        triangleAt[pixel] = at / 9;
      }
    }
  }
  return { nearness, triangleAt };
}

/** A box blur, across and then down, twice over, which is close to a Gaussian. */
export function blurred(values: Float32Array, side: number, radius: number): Float32Array {
  let from = values;
  for (let pass = 0; pass < 4; pass++) {
    const to = new Float32Array(from.length);
    for (let row = 0; row < side; row++) {
      let sum = 0;
      for (let column = -radius; column < side; column++) {
        if (column + radius < side) sum += from[row * side + column + radius]!;
        if (column > radius) sum -= from[row * side + column - radius - 1]!;
        // Written with rows and columns swapped, so that the next pass runs the other way.
        if (column >= 0) to[column * side + row] = sum / (2 * radius + 1);
      }
    }
    from = to;
  }
  return from;
}
