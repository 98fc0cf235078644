export type Triple = [x: number, y: number, z: number];

export interface Bounds {
  min: Triple;
  max: Triple;
}

export const AXES = [0, 1, 2] as const;

export function triple(value: (axis: 0 | 1 | 2) => number): Triple {
  return [value(0), value(1), value(2)];
}

export function emptyBounds(): Bounds {
  return { min: triple(() => Infinity), max: triple(() => -Infinity) };
}

/** Widens the bounds to a run of coordinates. One NaN makes them NaN. */
export function include(
  { min, max }: Bounds,
  points: ArrayLike<number>,
  from = 0,
  to = points.length,
): void {
  for (let at = from; at < to; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis]!, points[at + axis]!);
      max[axis] = Math.max(max[axis]!, points[at + axis]!);
    }
  }
}

export function boundsOf(points: Float32Array): Bounds {
  const bounds = emptyBounds();
  include(bounds, points);
  return bounds;
}

export function sizeOf({ min, max }: Bounds): Triple {
  return triple((axis) => max[axis] - min[axis]);
}

export function longestFirst(size: Triple): Triple {
  const sorted = size.toSorted((a, b) => b - a);
  return triple((axis) => sorted[axis]!);
}
