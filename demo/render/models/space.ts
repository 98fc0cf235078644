import { USUAL_TONES } from "@lbl/domain/values/palette";
import {
  arc,
  around,
  ball,
  box,
  curve,
  mirrored,
  type Model,
  moved,
  part,
  ring,
  rod,
  slab,
  tube,
  turned,
} from "../shapes.ts";

const { Black, White, Red, Silver, Gold, Cyan, Yellow } = USUAL_TONES;

export const rocket: Model = (paint) => {
  const hull = curve(
    [
      [15, 26],
      [25, 55],
      [28, 88],
      [23, 124],
      [12, 152],
      [0, 170],
    ],
    60,
  );
  const fin = [
    ...curve(
      [
        [22, 72],
        [40, 54],
        [50, 28],
        [50, 0],
      ],
      16,
    ),
    ...curve(
      [
        [45, 0],
        [39, 20],
        [28, 32],
        [15, 36],
      ],
      16,
    ),
  ];
  return [
    part(White, turned(hull.slice(0, 40))),
    part(
      paint,
      turned(hull.slice(39)),
      around(4, slab(fin, 5, 1.2).rotateY(Math.PI / 4)),
      ring(11, 2.4).rotateX(-0.1).translate(0, 100, 26.4),
      ring(17, 1.8)
        .rotateX(Math.PI / 2)
        .translate(0, 30, 0),
    ),
    part(Cyan, ball([0, 100, 26, 10.5, 10.5, 4])),
    part(
      Silver,
      turned([
        [0, 14],
        [15, 14],
        [11, 27],
      ]),
      [76, 67, 58].map((y) => ball([0, y, 27.6 - (76 - y) * 0.11, 1.8])),
    ),
  ];
};

export const planet: Model = (paint) => {
  const hoop = (inner: number, outer: number) =>
    turned(
      [
        [inner, -1],
        [outer, -1],
        [outer, 1],
        [inner, 1],
        [inner, -1],
      ],
      120,
    );
  const belt = (from: number, to: number) =>
    turned(arc(0, 0, 38.3, from, to).filter((_, step) => step % 10 === 0));
  const globe = [
    part(paint, ball([0, 0, 0, 38]), hoop(62, 69)),
    part(
      White,
      hoop(46, 60),
      belt(16, 24),
      belt(36, 39),
      belt(-22, -14),
      around(3, box([30, 1, 2], [52, -0.6, 0], 0.3)),
    ),
  ];
  return [
    ...moved(globe, (solid) => solid.rotateZ(0.36).rotateX(0.05).translate(0, 76, 0)),
    part(
      Black,
      turned([
        [0, 0],
        [30, 0],
        [30, 4],
        ...curve(
          [
            [28, 5],
            [10, 9],
            [4, 20],
            [4, 42],
          ],
          16,
        ),
      ]),
    ),
  ];
};

export const robot: Model = (paint) => [
  part(
    paint,
    box([54, 40, 40], [0, 84, 0], 10),
    box([42, 38, 32], [0, 41, 0], 7),
    mirrored("x", box([18, 9, 26], [12, 4.5, 3], 4), ball([22, 52, 0, 6])),
    ring(5.5, 2.4, 4.6).rotateZ(2.2).translate(43, 77, 6),
    ring(5.5, 2.4, 4.6).rotateZ(-0.8).translate(-33, 23, 5),
  ),
  part(Black, box([42, 26, 8], [0, 84, 17.4], 3.9)),
  part(
    Cyan,
    mirrored("x", ball([10, 87, 21.2, 3.6, 4.8, 1])),
    ring(5, 0.9, 2.2)
      .rotateZ(Math.PI + 0.47)
      .translate(0, 82, 21.4),
  ),
  part(
    Silver,
    rod([0, 58, 0], [0, 66, 0], 8),
    rod([0, 102, 0], [0, 116, 0], 1.4),
    mirrored("x", rod([11, 8, 0], [11, 24, 0], 5), rod([26, 84, 0], [31, 84, 0], 8, 6.5)),
    tube(
      [
        [22, 52, 0],
        [36, 56, 3],
        [42, 71, 6],
      ],
      3.2,
    ),
    tube(
      [
        [-22, 52, 0],
        [-31, 44, 2],
        [-33, 28, 5],
      ],
      3.2,
    ),
  ),
  part(White, box([26, 18, 3], [0, 42, 15.6], 1.4)),
  part(Red, ball([0, 118, 0, 4]), ball([-6, 42, 17, 3.6, 3.6, 1.6])),
  part(
    Yellow,
    [45, 39].map((y) => box([8, 3, 2], [5.5, y, 17.2], 0.9)),
  ),
];

export const saucer: Model = (paint) => [
  part(
    paint,
    turned([
      ...curve(
        [
          [0, 18],
          [30, 20],
          [60, 31],
        ],
        12,
      ),
      [60, 34],
      ...curve(
        [
          [59, 35],
          [44, 43],
          [26, 47],
        ],
        12,
      ),
      [0, 47],
    ]),
  ),
  part(Cyan, turned(arc(0, 45, 25, 0, 90))),
  part(
    Gold,
    around(12, ball([47, 41, 0, 3.4])),
    ring(25.5, 2)
      .rotateX(Math.PI / 2)
      .translate(0, 47, 0),
  ),
  part(
    Black,
    around(3, rod([24, 22, 0], [40, 2, 0], 2.4)),
    around(3, rod([40, 0, 0], [40, 3, 0], 7, 5)),
  ),
];
