import { Matrix4, Sphere, Box3, Vector3, BufferAttribute } from "three";
import { emptyRaster, rasterize } from "./rasterize.ts";

/** Points to be lit, three numbers each. */
export interface Points {
  positions: Float32Array;
  normals: Float32Array;
}

/** The middle of the softbox: high, to the left and in front. */
export const KEY_DIRECTION = new Vector3(-0.62, 0.8, 0.52).normalize();

export const SOFTBOX = spreadAround(KEY_DIRECTION, 0.38, 44);
export const DOME = spreadAround(new Vector3(0, 1, 0), 1.5, 48);
/** For the plain floor, where a few directions would show as blotches. */
export const FINE_DOME = spreadAround(new Vector3(0, 1, 0), 1.4, 110);

/** Directions spaced evenly, on a golden spiral, within an angle of an axis. */
function spreadAround(axis: Vector3, radians: number, count: number): Vector3[] {
  const toAxis = new Matrix4().lookAt(axis, new Vector3(), new Vector3(1, 0, 0));
  return Array.from({ length: count }, (_, index) => {
    const z = 1 - ((1 - Math.cos(radians)) * (index + 0.5)) / count;
    const radius = Math.sqrt(1 - z * z);
    const turn = index * Math.PI * (3 - Math.sqrt(5));
    return new Vector3(radius * Math.cos(turn), radius * Math.sin(turn), z).applyMatrix4(toAxis);
  });
}

/**
 * The light that reaches each point from a source, as the mean cosine over its unblocked
 * directions. One hard shadow map a direction adds up to a soft shadow.
 */
export function gatherLight(
  triangles: Float32Array,
  { positions, normals }: Points,
  source: Vector3[],
  mapSize: number,
): Float32Array {
  const { center, radius } = new Box3().setFromArray(triangles).getBoundingSphere(new Sphere());
  const texel = (2 * radius) / mapSize;
  const light = new Float32Array(positions.length / 3);
  const map = emptyRaster(mapSize);
  const { nearness } = map;
  for (const direction of source) {
    const toMap = new Matrix4()
      .lookAt(direction, new Vector3(), new Vector3(1, 0, 0))
      .scale(new Vector3(texel, texel, texel))
      .setPosition(center)
      .invert()
      .premultiply(new Matrix4().makeTranslation(mapSize / 2, mapSize / 2, 0));
    const projected = triangles.slice();
    new BufferAttribute(projected, 3).applyMatrix4(toMap);
    rasterize(projected, mapSize, map);
    const [xx, xy, xz, , yx, yy, yz, , zx, zy, zz, , tx, ty, tz] = toMap.elements;
    const { x: dx, y: dy, z: dz } = direction;
    for (let at = 0, point = 0; at < positions.length; at += 3, point++) {
      const cosine = normals[at] * dx + normals[at + 1] * dy + normals[at + 2] * dz;
      if (cosine <= 0) continue;
      // Stepping off the surface keeps it from shadowing itself.
      const x = positions[at] + normals[at] * texel;
      const y = positions[at + 1] + normals[at + 1] * texel;
      const z = positions[at + 2] + normals[at + 2] * texel;
      const u = x * xx + y * yx + z * zx + tx + 0.5;
      const v = x * xy + y * yy + z * zy + ty + 0.5;
      const blocked =
        u >= 0 &&
        v >= 0 &&
        u < mapSize &&
        v < mapSize &&
        nearness[(v | 0) * mapSize + (u | 0)] > x * xz + y * yz + z * zz + tz + 0.5;
      if (!blocked) light[point] += cosine;
    }
  }
  return light.map((sum) => sum / source.length);
}
