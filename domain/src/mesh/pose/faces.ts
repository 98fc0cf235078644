import type { Triple } from "../shape/bounds.ts";
import { dot, normalAt, unit } from "../shape/rotation.ts";
import type { Body, Laid } from "./lay.ts";

/** Normals are gathered on a grid of this many steps to a unit: about a degree each. */
const STEPS = 50;

/** Each triangle's normal, pointing out of the plastic and as long as its area in mm². */
export function outwardNormals({ triangles, topology, factor }: Body, laid: Laid): Float32Array {
  const normals = new Float32Array(triangles.length / 3);
  const groupAt = (triangle: number): number => laid.groupOf[topology.shellOf[triangle]!] ?? 0;
  const volumes = new Float64Array(laid.groups);
  for (let triangle = 0; triangle < normals.length / 3; triangle++) {
    const normal = normalAt(triangles, triangle * 9);
    const scale = factor ** 2 / (topology.flipped[triangle] ? -2 : 2);
    for (let axis = 0; axis < 3; axis++) normals[triangle * 3 + axis] = normal[axis]! * scale;
    const at = triangle * 9 + 2;
    const height = triangles[at]! + triangles[at + 3]! + triangles[at + 6]! - 3 * triangles[2]!;
    volumes[groupAt(triangle)]! += normal[2] * scale * height;
  }
  // A part that is inside out has a negative volume.
  for (let at = 0; at < normals.length; at++) {
    if (volumes[groupAt(Math.floor(at / 3))]! < 0) normals[at]! *= -1;
  }
  return normals;
}

/** The directions that the most area faces, largest first. */
export function mainDirections(normals: Float32Array, count: number): Triple[] {
  const bins = new Map<number, { area: number; largest: number; at: number }>();
  const normalOf = (at: number): Triple => [normals[at]!, normals[at + 1]!, normals[at + 2]!];
  for (let at = 0; at < normals.length; at += 3) {
    const normal = normalOf(at);
    const area = Math.sqrt(dot(normal, normal));
    if (!(area > 0 && area < Infinity)) continue;
    const key = normal.reduce(
      (sum, part) => sum * 4 * STEPS + Math.round((part / area) * STEPS),
      0,
    );
    const bin = bins.get(key) ?? { area: 0, largest: 0, at };
    if (bin.area === 0) bins.set(key, bin);
    bin.area += area;
    // A mean would be tilted by the curves that run into a flat face.
    if (area > bin.largest) [bin.largest, bin.at] = [area, at];
  }
  return [...bins.values()]
    .sort((a, b) => b.area - a.area)
    .slice(0, count)
    .map(({ at }) => unit(normalOf(at)));
}
