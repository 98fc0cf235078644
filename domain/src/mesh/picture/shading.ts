import { boundsOf, emptyBounds, include, type Triple, triple } from "../shape/bounds.ts";
import { cross, dot, normalAt, type Rotation, unit } from "../shape/rotation.ts";
import { blurred, type Raster, rasterise, type View } from "./raster.ts";
import { CHANNELS, PICTURE_SIDE } from "./tint.ts";

/** It is drawn at twice the size and averaged, for smooth edges. */
const SIDE = PICTURE_SIDE * 2;
const FILLED = 0.84;

/** From the front, a little to the right and above, as the 3D viewers begin. */
const EYE = unit([0.55, -1, 0.7]);
const RIGHT = unit(cross([0, 0, 1], EYE));
const CAMERA: Rotation = [RIGHT, cross(RIGHT, EYE), EYE];
const KEY_LIGHT = unit([-0.45, -0.6, 0.9]);
const FILL_LIGHT = unit([1, -0.1, 0.15]);
const GLINT = unit(triple((axis) => KEY_LIGHT[axis] + EYE[axis]));

/** A model's picture before it has a colour: see `tinted`. Lit from the upper left, with no GPU. */
export function shadingOf(triangles: Float32Array): Uint8Array {
  const view = framing(triangles);
  const raster = rasterise(triangles, view, SIDE);
  const shadow = shadowOf(triangles, view);
  const sums = new Float32Array(PICTURE_SIDE ** 2 * CHANNELS);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [column, row] = [pixel % SIDE, Math.floor(pixel / SIDE)];
    const at = ((row >> 1) * PICTURE_SIDE + (column >> 1)) * CHANNELS;
    const triangle = raster.triangleAt[pixel]!;
    sums[at + 3]! += shadow[pixel]!;
    if (triangle < 0) continue;
    const outward = unit(normalAt(triangles, triangle * 9));
    const normal = dot(outward, EYE) < 0 ? triple((axis) => -outward[axis]) : outward;
    const facing = (light: Triple): number => Math.max(0, dot(normal, light));
    const light = 0.3 + 0.08 * normal[2] + 0.7 * facing(KEY_LIGHT) + 0.2 * facing(FILL_LIGHT);
    const open = 1 - enclosure(raster, column, row);
    sums[at]! += Math.min(1, light) * open;
    sums[at + 1]! += (0.6 * facing(GLINT) ** 24 + 0.4 * facing(KEY_LIGHT) ** 2) * open;
    sums[at + 2]! += 1;
  }
  return Uint8Array.from(sums, (sum) => Math.round((sum / 4) * 255));
}

/** Centres the model, and makes it as large as leaves room for its shadow. */
function framing(triangles: Float32Array): View {
  const bounds = emptyBounds();
  for (let at = 0; at < triangles.length; at += 3) {
    const point: Triple = [triangles[at]!, triangles[at + 1]!, triangles[at + 2]!];
    include(
      bounds,
      triple((axis) => dot(CAMERA[axis], point)),
    );
  }
  const { min, max } = bounds;
  const zoom = (SIDE * FILLED) / (Math.max(max[0] - min[0], max[1] - min[1]) || 1);
  const zoomed = (row: Triple): Triple => triple((axis) => row[axis] * zoom);
  return {
    axes: [zoomed(CAMERA[0]), zoomed(CAMERA[1]), zoomed(CAMERA[2])],
    offset: triple((axis) => SIDE / 2 - ((min[axis] + max[axis]) / 2) * zoom),
  };
}

/** The model pressed flat on the bed, and softened. It fades out before the picture's edge. */
function shadowOf(triangles: Float32Array, { axes, offset }: View): Float32Array {
  const bed = boundsOf(triangles).min[2];
  const flat = (axis: 0 | 1 | 2): Triple => [axes[axis][0], axes[axis][1], 0];
  const onBed: View = {
    axes: [flat(0), flat(1), flat(2)],
    offset: triple((axis) => offset[axis] + axes[axis][2] * bed),
  };
  const covered = Float32Array.from(rasterise(triangles, onBed, SIDE).triangleAt, (at) =>
    Number(at >= 0),
  );
  return blurred(covered, SIDE, 12).map((shade, pixel) => {
    const [column, row] = [pixel % SIDE, Math.floor(pixel / SIDE)];
    return shade * Math.min(1, Math.min(column, row, SIDE - 1 - column, SIDE - 1 - row) / 24);
  });
}

/** Pairs of pixels on opposite sides: the near ones draw edges, and the far ones shade hollows. */
const PROBES = [1.5, 4, 9, 18].flatMap((reach, ring) =>
  [0, 1, 2, 3].map((quarter) => {
    const angle = ((quarter + ring / 4) * Math.PI) / 4;
    return {
      reach,
      x: Math.round(reach * Math.cos(angle)),
      y: Math.round(reach * Math.sin(angle)),
    };
  }),
);

/** How much light is kept from a pixel by what stands around it. On a flat face each pair cancels out. */
function enclosure({ nearness }: Raster, column: number, row: number): number {
  const pixel = row * SIDE + column;
  let hidden = 0;
  for (const { reach, x, y } of PROBES) {
    const [one, other] = [nearness[pixel + y * SIDE + x], nearness[pixel - y * SIDE - x]];
    const rise = ((one ?? -Infinity) + (other ?? -Infinity)) / 2 - nearness[pixel]!;
    if (rise > 0) hidden += Math.min(1, rise / reach);
  }
  return (0.6 * hidden) / PROBES.length;
}
