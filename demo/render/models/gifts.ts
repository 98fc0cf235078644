import { USUAL_TONES } from "@lbl/domain/values/palette";
import { IcosahedronGeometry, Vector3 } from "three";
import {
  arc,
  ball,
  curve,
  facets,
  type Model,
  moved,
  type Outline,
  type Part,
  part,
  type Point,
  ring,
  rod,
  slab,
  times,
} from "../shapes.ts";

const { White, Silver } = USUAL_TONES;

/** The strokes of each letter, 8 wide and 12 high. */
// prettier-ignore
const LETTERS: Record<string, Outline[]> = {
  A: [[[0, 0], [4, 12], [8, 0]], [[1.6, 3.4], [6.4, 3.4]]],
  E: [[[7.4, 12], [1, 12], [1, 0], [7.4, 0]], [[1, 6.2], [6.2, 6.2]]],
  L: [[[1.4, 12], [1.4, 0], [7.8, 0]]],
  N: [[[0.4, 0], [0.4, 12], [7.6, 0], [7.6, 12]]],
  O: [arc(0, 0, 1).map(([x, y]) => [4 + x * 4.2, 6 + y * 6.1])],
  R: [[[0.8, 0], [0.8, 12], ...arc(4.2, 8.7, 3.3, 90, -90), [0.8, 5.4]], [[4, 5.4], [7.6, 0]]],
  S: [curve([[7.2, 10.6], [4, 12.1], [0.9, 9.4], [4, 6.2], [7.3, 3], [4, -0.1], [0.6, 1.6]])],
  T: [[[0, 12], [8, 12]], [[4, 12], [4, 0]]],
  U: [[[0.4, 12], ...arc(4, 3.6, 3.6, 180, 360), [7.6, 12]]],
  H: [[[0.5, 0], [0.5, 12]], [[7.5, 0], [7.5, 12]], [[0.5, 6], [7.5, 6]]],
  B: [[[0.8, 0], [0.8, 12], ...arc(4.2, 9.1, 2.9, 90, -90), [0.8, 6.2], ...arc(4.6, 3.1, 3.1, 90, -90), [0.8, 0]]],
};

const NAMES = ["LERATO", "THABO", "SUNE"];
const PITCH = 11.6;

export const keyring: Model = (paint, nth = 0) => {
  const name = NAMES[nth];
  const [left, right] = [-10, name.length * PITCH - 6];
  const outline = [...arc(right, 6, 13, -90, 90), ...arc(left + 3, 6, 13, 90, 270)];
  const strokes = name.split("").flatMap((letter, at) =>
    LETTERS[letter].flatMap((stroke) => {
      const points = stroke.map(([x, y]): Point => [x + at * PITCH, y, 2.3]);
      const joints = points.map((point) => ball([...point, 1.35]));
      return [
        ...joints,
        ...points.slice(1).map((point, step) => rod(points[step], point, 1.35, 1.35, 16)),
      ];
    }),
  );
  const coil = (z: number) =>
    ring(13, 0.75)
      .rotateY(-0.2)
      .translate(left - 14, 6, z);
  const parts = [
    part(paint, slab(outline, 4, 0.9, [arc(left - 1, 6, 3.6)])),
    part(White, strokes),
    part(Silver, coil(1.3), coil(2.7)),
  ];
  return moved(parts, (solid) => solid.rotateX(-Math.PI / 2).translate(-right / 2, 2, 6));
};

function pot(paint: string, scale: number): Part[] {
  const rim = (radius: number, y: number, turn: number): Point[] =>
    times(8, (at) => [
      radius * Math.sin(((at + turn) * Math.PI) / 4),
      y,
      radius * Math.cos(((at + turn) * Math.PI) / 4),
    ]);
  const leaves = times(26, (at) => {
    const tip = new Vector3().setFromSphericalCoords(44 - at * 0.5, 1.12 - at * 0.042, at * 2.4);
    return new IcosahedronGeometry(1, 1)
      .scale(6.5, 2.6, tip.length() / 2)
      .translate(0, 0, tip.length() / 2)
      .lookAt(tip)
      .translate(0, 62, 0);
  });
  const parts = [
    part(
      paint,
      facets(...rim(25, 0, 0), ...rim(41, 22, 0.5), ...rim(41, 45, 0), ...rim(33, 65, 0.5)),
    ),
    part("#4a382c", rod([0, 60, 0], [0, 65.3, 0], 29, 29, 8).rotateY(Math.PI / 8)),
    part(
      "#7fa877",
      leaves.filter((_, at) => at < 14),
    ),
    part(
      "#a3c48c",
      leaves.filter((_, at) => at >= 14),
    ),
  ];
  return moved(parts, (solid) => solid.scale(scale, scale, scale));
}

export const planter: Model = (paint) => pot(paint, 1.62);

export const smallPlanter: Model = (paint) =>
  moved(pot(paint, 1), (solid) => solid.translate(-98, 0, 62));
