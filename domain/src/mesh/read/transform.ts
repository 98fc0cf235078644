import { damaged } from "../../values/damage.ts";

/** As 3MF writes it: where the x, y and z axes go, then the translation. Twelve numbers. */
export type Transform = readonly number[];

export function scaling(factor: number): Transform {
  return [factor, 0, 0, 0, factor, 0, 0, 0, factor, 0, 0, 0];
}

const IDENTITY = scaling(1);

export function translation(x: number, y: number, z: number): Transform {
  return [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z];
}

export function parseTransform(text: string | undefined): Transform {
  if (!text?.trim()) return IDENTITY;
  const numbers = text.trim().replaceAll(",", ".").split(/\s+/, 13).map(Number);
  if (numbers.length !== 12) throw damaged("A transform in the 3MF does not have 12 numbers.");
  return numbers;
}

export function compose(first: Transform, then: Transform): Transform {
  return first.map((_, index) => {
    const axis = index % 3;
    const row = index - axis;
    const turned =
      first[row]! * then[axis]! +
      first[row + 1]! * then[axis + 3]! +
      first[row + 2]! * then[axis + 6]!;
    return row === 9 ? turned + then[index]! : turned;
  });
}

/** A mirror image has its corners reordered, so that its faces still point outwards. */
export function transformed(triangles: Float32Array, m: Transform): Float32Array {
  if (m.every((value, at) => value === IDENTITY[at])) return triangles;
  const minor = (a: number, b: number): number => m[3 + a]! * m[6 + b]! - m[3 + b]! * m[6 + a]!;
  const mirrors = m[0]! * minor(1, 2) - m[1]! * minor(0, 2) + m[2]! * minor(0, 1) < 0;
  const result = new Float32Array(triangles.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const to = mirrors ? at + 6 - 2 * (at % 9) : at;
    for (let axis = 0; axis < 3; axis++) {
      result[to + axis] =
        triangles[at]! * m[axis]! +
        triangles[at + 1]! * m[axis + 3]! +
        triangles[at + 2]! * m[axis + 6]! +
        m[axis + 9]!;
    }
  }
  return result;
}
