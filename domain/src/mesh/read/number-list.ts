import { damaged } from "../../values/damage.ts";
import { checkLimit } from "../limits.ts";

/** A list that grows, for millions of numbers. */
export class NumberList {
  length = 0;
  #items = new Float32Array(96);

  push(value: number): void {
    if (this.length === this.#items.length) {
      const larger = new Float32Array(this.length * 2);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = value;
  }

  toArray(): Float32Array {
    return this.#items.subarray(0, this.length);
  }
}

/**
 * Points, and triangles that name them by position. The positions are exact in 32-bit floats,
 * because the triangle limit keeps them below 2^24.
 */
export class IndexedMesh {
  readonly #points = new NumberList();
  readonly #corners = new NumberList();

  get pointCount(): number {
    return this.#points.length / 3;
  }

  get triangleCount(): number {
    return this.#corners.length / 3;
  }

  addPoint(x: number, y: number, z: number): void {
    checkLimit("triangles", this.pointCount / 3);
    this.#points.push(x);
    this.#points.push(y);
    this.#points.push(z);
  }

  addTriangle(a: number, b: number, c: number): void {
    checkLimit("triangles", this.triangleCount + 1);
    this.#corners.push(a);
    this.#corners.push(b);
    this.#corners.push(c);
  }

  /** Nine numbers a triangle. */
  toTriangles(): Float32Array {
    const [points, corners] = [this.#points.toArray(), this.#corners.toArray()];
    const triangles = new Float32Array(corners.length * 3);
    for (let corner = 0; corner < corners.length; corner++) {
      const point = corners[corner]!;
      if (!(Number.isInteger(point) && point >= 0 && point < this.pointCount)) {
        throw damaged("A face of the model uses a point that is not in the file.");
      }
      for (let axis = 0; axis < 3; axis++) triangles[corner * 3 + axis] = points[point * 3 + axis]!;
    }
    return triangles;
  }
}

export function joinTriangles(lists: Float32Array[]): Float32Array {
  if (lists.length === 1) return lists[0]!;
  const joined = new Float32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const list of lists) {
    joined.set(list, end);
    end += list.length;
  }
  return joined;
}
