import { USUAL_TONES } from "@lbl/domain/values/palette";
import { SphereGeometry } from "three";
import {
  arc,
  ball,
  band,
  box,
  curve,
  facets,
  mirrored,
  type Model,
  moved,
  type Outline,
  type Part,
  part,
  ring,
  rod,
  slab,
  times,
  tube,
  turned,
} from "../shapes.ts";
import { tyre } from "./car-parts.ts";

const { Black, White, Red, Silver, Yellow } = USUAL_TONES;

const LAP: Outline = [
  [0, 0],
  [30, 0],
  [62, 0],
  [78, 6],
  [76, 20],
  [58, 24],
  [40, 24],
  [30, 34],
  [38, 48],
  [60, 58],
  [72, 76],
  [62, 92],
  [44, 90],
  [20, 72],
  [-4, 56],
  [-20, 58],
  [-34, 70],
  [-52, 68],
  [-56, 52],
  [-44, 38],
  [-50, 26],
  [-72, 22],
  [-78, 8],
  [-64, 0],
  [-30, 0],
];

export const circuit: Model = (paint) => {
  const lap = curve(LAP, 260, true).map(([x, y]): [number, number] => [x, y + 19]);
  const squares = times(24, (index) => {
    const [column, row] = [index % 12, Math.floor(index / 12)];
    return box([4.5, 4.5, 1], [column * 9 + row * 4.5 - 51.75, row * 4.5 + 5, 21], 0.1);
  });
  return [
    part(paint, slab(band([...lap, lap[1], lap[2]], 7.5), 12, 0.8)),
    part(Black, box([124, 15, 42], [0, 7.5, 0], 2)),
    part(White, squares, box([3, 8.5, 13], [14, 19, 0], 0.3)),
  ];
};

export const tyreStack: Model = (paint) => [
  part(
    Black,
    times(3, (level) => tyre(42, 29, 29).translate(0, 14.5 + level * 28.5, 0)),
  ),
  part(
    paint,
    ring(33, 1.5)
      .rotateX(Math.PI / 2)
      .translate(0, 85.6, 0),
    times(3, (level) =>
      ring(41.4, 1.7)
        .rotateX(Math.PI / 2)
        .translate(0, 14.5 + level * 28.5, 0),
    ),
  ),
];

/** Props for the pen pot. */
export function pencils(): Part[] {
  return [Yellow, Red, USUAL_TONES.Teal, White].flatMap((paint, index) => {
    const length = 122 + ((index * 3) % 4) * 6;
    const pencil = [
      part(paint, rod([0, 0, 0], [0, length, 0], 3.9, 3.9, 6)),
      part("#e3c08d", rod([0, length, 0], [0, length + 12, 0], 3.6, 1.2)),
      part(Black, rod([0, length + 12, 0], [0, length + 17, 0], 1.2, 0.1)),
    ];
    return moved(pencil, (solid) =>
      solid
        .rotateZ(-0.24)
        .translate(2, 4, 0)
        .rotateY(index * 1.15),
    );
  });
}

export const trophy: Model = (paint) => [
  part(
    paint,
    turned([
      [0, 28],
      [24, 28],
      [24, 31],
      ...curve(
        [
          [22, 32],
          [10, 38],
          [5, 50],
          [6, 62],
          [20, 72],
          [31, 92],
          [34, 118],
          [37, 134],
        ],
        48,
      ),
      [35, 135],
      ...curve(
        [
          [34, 133],
          [31, 116],
          [27, 92],
          [0, 74],
        ],
        12,
      ),
    ]),
    ring(6, 2.6)
      .rotateX(Math.PI / 2)
      .translate(0, 56, 0),
    mirrored(
      "x",
      tube(
        [
          [32, 118, 0],
          [46, 125, 0],
          [55, 113, 0],
          [46, 94, 0],
          [25, 81, 0],
        ],
        2.8,
      ),
    ),
    box([40, 13, 2], [0, 14, 29], 0.6),
  ),
  part(Black, box([58, 28, 58], [0, 14, 0], 2)),
];

export const cone: Model = (paint) => {
  const radiusAt = (y: number): number => 19 - y * 0.25;
  const stripe = (from: number, to: number) =>
    rod([0, from, 0], [0, to, 0], radiusAt(from) + 0.3, radiusAt(to) + 0.3, 72);
  return [
    part(
      paint,
      turned([
        [20, 4],
        [20, 6],
        [radiusAt(6), 6],
        [radiusAt(59), 59],
        [3.4, 60],
        [2, 60],
        [2, 50],
      ]),
      box([46, 4.5, 46], [0, 2.25, 0], 2),
    ),
    part(White, stripe(20, 29), stripe(38, 46)),
  ];
};

export const helmet: Model = (paint) => {
  const patch = (radius: number, width: number, top: number, height: number) =>
    new SphereGeometry(radius, 72, 40, Math.PI / 2 - width / 2, width, top, height);
  const shell = [
    part(paint, patch(40, 2 * Math.PI, 0, 2.25)),
    part(
      Black,
      patch(40.9, 2.5, 1.14, 0.56),
      turned([
        [0, -27],
        [32, -27],
        [32.5, -24],
        [0, -24],
      ]),
    ),
    part(White, patch(40.5, 2.5, 1, 0.11), patch(40.3, 2 * Math.PI, 2.02, 0.09)),
    part(Silver, mirrored("x", ball([39, 5, 10.5, 2.6, 5, 5]))),
    part(
      White,
      mirrored(
        "x",
        slab(band(arc(0, 0, 39.5, 40, 200), 1.6), 4, 0.2)
          .rotateY(-Math.PI / 2)
          .translate(4, 0, 0),
      ),
    ),
    part(
      Black,
      times(3, (vent) => facets([vent * 7 - 7, -12, 37, 2, 4, 2])),
    ),
  ];
  return moved(shell, (solid) => solid.scale(0.94, 1, 1.1).translate(0, 27, 0));
};
