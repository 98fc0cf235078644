import { USUAL_TONES } from "@lbl/domain/values/palette";
import {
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
  symmetric,
  times,
  tube,
  turned,
} from "../shapes.ts";
import { axle, GLASS } from "./car-parts.ts";

const { Black, White, Silver, Yellow, Brown } = USUAL_TONES;

export const racer: Model = (paint) => [
  part(
    paint,
    symmetric(
      "z",
      [92, 8, 3],
      [92, 11, 2.5],
      [50, 22, 6],
      [50, 9, 7],
      [22, 26, 9],
      [20, 5, 12],
      [-25, 26, 11],
      [-25, 5, 13],
      [-72, 17, 4],
      [-72, 7, 4],
    ),
    symmetric(
      "z",
      [-8, 42, 2.5],
      [-7, 35, 5.5],
      [-8, 24, 10],
      [-24, 41, 1.5],
      [-68, 20, 1.5],
      [-45, 18, 9],
    ),
    symmetric(
      "z",
      [16, 20, 25],
      [14, 8, 22],
      [17, 22, 12],
      [-10, 21, 28],
      [-12, 5, 26],
      [-46, 6, 12],
      [-46, 12, 11],
    ),
    symmetric("z", [97, 3, 8], [88, 3, 37], [76, 3, 37], [76, 6, 37], [84, 6, 8]),
    mirrored(
      "z",
      box([20, 10, 1.8], [81, 7, 37.5], 0.8),
      box([22, 22, 1.8], [-80, 33, 23], 0.8),
      box([2.5, 2.5, 6], [22, 27, 14]),
    ),
    slab(
      [
        [-71, 36],
        [-82, 36],
        [-82, 38.5],
        [-71, 37.5],
      ],
      46,
      0.3,
    ),
  ),
  part(
    White,
    slab(
      [
        [-82, 39],
        [-90, 43],
        [-89.5, 45],
        [-81, 40.8],
      ],
      45,
      0.3,
    ),
    slab(
      [
        [80, 6.5],
        [73, 9.5],
        [73.5, 11],
        [81, 8],
      ],
      73,
      0.3,
    ),
    ball([3, 29, 0, 6]),
  ),
  part(
    Black,
    symmetric(
      "z",
      [26, 3, 22],
      [26, 5, 22],
      [10, 3, 33],
      [10, 5, 33],
      [-42, 3, 32],
      [-42, 5, 32],
      [-76, 5, 14],
    ),
    ball([6, 26, 0, 14, 1.2, 7.5]),
    ball([6, 30, 0, 3.8, 2, 4.8]),
    ball([-7.2, 37.5, 0, 1, 3, 2.6]),
    tube(
      [
        [-9, 28, 9],
        [4, 33, 8.5],
        [16, 33, 0],
        [4, 33, -8.5],
        [-9, 28, -9],
      ],
      1.1,
    ),
    rod([22, 25, 0], [16, 33, 0], 1.1),
    rod([-70, 14, 0], [-78, 37, 0], 1.8),
    mirrored(
      "z",
      box([2, 6, 10], [15, 16.5, 18.5], 0.9),
      ...[56, -60].flatMap((x) =>
        [-10, 8].map((spread) => rod([x + spread, 16, 3], [x, 13, 28], 1.1)),
      ),
    ),
  ),
  ...axle(56, 80, 13.5, 14, Yellow),
  ...axle(-60, 82, 14.5, 18, Yellow),
];

export const roadster: Model = (paint) => {
  const hull = curve(
    [
      [0, -92],
      [7, -82],
      [16, -52],
      [19, -15],
      [18, 30],
      [15, 68],
      [11, 82],
    ],
    48,
  );
  const car = [
    part(
      paint,
      turned(hull)
        .rotateZ(-Math.PI / 2)
        .translate(0, 25, 0),
      ball([-52, 37, 0, 24, 11, 7.5]),
      ring(10.2, 1.4)
        .rotateY(Math.PI / 2)
        .translate(82, 25, 0),
    ),
    part(
      Black,
      ball([81.5, 25, 0, 2, 10, 10]),
      ball([-18, 41.5, 0, 14, 3, 10]),
      [58, -52].map((x) => rod([x, 17, -30], [x, 17, 30], 1.8)),
      ring(6, 0.9)
        .rotateY(Math.PI / 2)
        .translate(-10, 46, 0),
    ),
    part(
      Brown,
      ring(11, 1.6)
        .rotateX(Math.PI / 2)
        .scale(1.35, 1, 0.95)
        .translate(-18, 42.4, 0),
      ring(17.2, 0.9)
        .rotateY(Math.PI / 2)
        .translate(40, 25, 0),
    ),
    part(
      Silver,
      mirrored(
        "z",
        rod([40, 23, 21], [-40, 23, 21], 2),
        ...times(4, (pipe) => rod([38 - pipe * 8, 31, 15], [34 - pipe * 8, 23, 21], 1.5)),
      ),
    ),
    part(GLASS, ball([0, 45, 0, 0.8, 6, 9])),
    ...axle(58, 68, 17, 8, Silver),
    ...axle(-52, 68, 17, 8, Silver),
  ];
  return [
    ...moved(car, (solid) => solid.translate(0, 9, 0)),
    part(Brown, box([196, 9, 84], [-3, 4.5, 0], 2)),
  ];
};
