import { SUPPORT } from "../print/profile.ts";
import type { Triple } from "../shape/bounds.ts";
import { dot, type Rotation, rotationOnto } from "../shape/rotation.ts";
import { mainDirections, outwardNormals } from "./faces.ts";
import type { Body, Laid } from "./lay.ts";

/** One way to stand a model, judged without slicing it. */
export interface Stance {
  /** Null as it lies. */
  rotation: Rotation | null;
  /** Every part has enough of itself flat on the bed to stay put. */
  firm: boolean;
  /** Roughly the mm³ of plastic that its supports and its height cost. Lower is better. */
  effort: number;
}

const FACES_TRIED = 12;
const AS_IT_LIES: Triple = [0, 0, -1];
const SIDES: Triple[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, -1, 0],
];
/** The cosine of a quarter of a degree. Closer directions are the same stance. */
const SAME = 0.99999;
/** A face within this many millimetres of the bed is in the first layer. */
const ON_BED = 0.15;
/** The least footing: in mm², or as a share of a tiny part's surface; and its width against the height. */
const FOOTING = { area: 20, share: 0.03, toHeight: 0.1 };
/** What a millimetre of height costs in cooling time, and what a mm² on the bed is worth, in mm³. */
const WORTH = { height: 10, contact: 0.1 };

/** The model as it lies, and then on each of its main faces and its sides. */
export function stancesOf(body: Body, laid: Laid): [Stance, ...Stance[]] {
  const normals = outwardNormals(body, laid);
  const faces = mainDirections(normals, FACES_TRIED);
  const downs = [AS_IT_LIES];
  for (const down of [...SIDES, ...faces]) {
    if (downs.every((known) => dot(known, down) < SAME)) downs.push(down);
  }
  const turned = downs.slice(1).map((down) => {
    // Squaring its largest upright face to the bed's edge keeps its footprint small.
    const upright = SIDES.includes(down)
      ? []
      : faces.filter((face) => Math.abs(dot(face, down)) < 0.1);
    const across = upright[0] ?? SIDES.find((side) => Math.abs(dot(side, down)) < 0.8)!;
    return { rotation: rotationOnto(down, across), ...judge(body, laid, normals, down) };
  });
  return [{ rotation: null, ...judge(body, laid, normals, AS_IT_LIES) }, ...turned];
}

function judge(
  { triangles, topology: { shellOf }, factor }: Body,
  { groupOf, groups }: Laid,
  normals: Float32Array,
  [x, y, z]: Triple,
): Omit<Stance, "rotation"> {
  const heightAt = (at: number): number =>
    -(triangles[at]! * x + triangles[at + 1]! * y + triangles[at + 2]! * z) * factor;
  const parts = Array.from({ length: groups }, () => ({
    low: Infinity,
    high: -Infinity,
    area: 0,
    contact: 0,
  }));
  for (let triangle = 0; triangle < shellOf.length; triangle++) {
    if (shellOf[triangle]! < 0) continue;
    const part = parts[groupOf[shellOf[triangle]!]!]!;
    for (let at = triangle * 9; at < triangle * 9 + 9; at += 3) {
      const height = heightAt(at);
      if (height < part.low) part.low = height;
      if (height > part.high) part.high = height;
    }
  }

  const steepest = Math.cos(SUPPORT.slope);
  let supports = 0;
  for (let triangle = 0; triangle < shellOf.length; triangle++) {
    if (shellOf[triangle]! < 0) continue;
    const part = parts[groupOf[shellOf[triangle]!]!]!;
    const at = triangle * 3;
    const area = Math.sqrt(normals[at]! ** 2 + normals[at + 1]! ** 2 + normals[at + 2]! ** 2);
    const shadow = normals[at]! * x + normals[at + 1]! * y + normals[at + 2]! * z;
    part.area += area;
    if (shadow <= area * steepest) continue;
    const height = (heightAt(at * 3) + heightAt(at * 3 + 3) + heightAt(at * 3 + 6)) / 3 - part.low;
    if (height > ON_BED) supports += shadow * (SUPPORT.interface + height * SUPPORT.density);
    else if (shadow > area * 0.999) part.contact += shadow;
  }
  const tallest = Math.max(0, ...parts.map(({ low, high }) => high - low));
  const contact = parts.reduce((sum, part) => sum + part.contact, 0);
  return {
    firm: parts.every(
      (part) =>
        part.contact >= Math.min(FOOTING.area, part.area * FOOTING.share) &&
        Math.sqrt(part.contact) >= (part.high - part.low) * FOOTING.toHeight,
    ),
    effort: supports + tallest * WORTH.height - contact * WORTH.contact,
  };
}
