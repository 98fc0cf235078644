import { USUAL_TONES } from "@lbl/domain/values/palette";
import {
  arc,
  ball,
  box,
  mirrored,
  type Model,
  type Outline,
  part,
  rod,
  slab,
  symmetric,
  times,
} from "../shapes.ts";
import { axle, GLASS } from "./car-parts.ts";

const { Black, White, Red, Silver, Yellow, Orange } = USUAL_TONES;

/** The underside of a body, from the back to the front, with an arch over each wheel. */
function sill(wheels: number[], height: number, radius: number): Outline {
  return wheels.flatMap((x) => arc(x, height, radius, 180, 0));
}

export const supercar: Model = (paint) => [
  part(
    paint,
    slab(
      [
        [-78, 12],
        ...sill([-48, 48], 11, 17),
        [84, 8],
        [86, 13],
        [66, 25],
        [46, 31],
        [10, 29],
        [-46, 34],
        [-82, 30],
      ],
      70,
      3,
    ),
    symmetric("z", [87, 11, 20], [86, 15, 18], [44, 33, 22], [-78, 33, 22], [-60, 20, 22]),
    symmetric(
      "z",
      [12, 45.6, 18.5],
      [-18, 46.6, 18.5],
      [-18, 44, 20.5],
      [12, 43.5, 20.5],
      [-2, 47.5, 12],
    ),
    symmetric("z", [-17, 46.6, 18.6], [-26, 32, 30], [-74, 32, 22], [-30, 44, 15]),
    mirrored("z", rod([44, 30.5, 27], [12, 44.6, 19], 1.3), box([4, 3, 7], [29, 34, 33])),
  ),
  part(
    GLASS,
    symmetric("z", [44, 30, 27], [44.5, 32, 12], [12, 45, 19], [-18, 45, 19], [-30, 30, 30]),
  ),
  part(
    Black,
    box([160, 8, 50], [0, 10, 0]),
    box([60, 5, 69], [0, 9, 0]),
    box([22, 2.5, 70], [77, 7, 0]),
    box([13, 2, 70], [-77, 43, 0], 0.9),
    mirrored(
      "z",
      box([5, 12, 2], [-75, 37, 18]),
      slab(
        [
          [-27, 26],
          [-4, 24],
          [-24, 15],
        ],
        1,
        0.1,
      ).translate(0, 0, 35),
    ),
  ),
  part(
    White,
    mirrored(
      "z",
      symmetric("z", [82, 16.3, 4], [82, 15, 4], [73, 21.6, 5], [73, 20, 5]).translate(0, 0, 26),
    ),
  ),
  part(Red, box([2, 3, 56], [-81, 26, 0])),
  ...axle(48, 73, 13.5, 12, Silver),
  ...axle(-48, 73, 13.5, 12, Silver),
];

export const bakkie: Model = (paint) => {
  const side: Outline = [
    [-76, 17],
    ...sill([-44, 46], 17, 19.5),
    [74, 17],
    [74, 42],
    [36, 46],
    [-76, 46],
  ];
  return [
    part(
      paint,
      mirrored("z", slab(side, 6, 1.2).translate(0, 0, 28)),
      slab(
        [
          [-18, 22],
          [74, 22],
          [74, 42],
          [36, 46],
          [22, 69],
          [-16, 69],
          [-18, 46],
        ],
        58,
        2,
      ),
      box([4, 26, 58], [-74, 33, 0]),
    ),
    part(
      GLASS,
      slab(
        [
          [-11, 48],
          [29, 48],
          [19, 64],
          [-10, 64],
        ],
        58.8,
        0.2,
      ),
      slab(
        [
          [35.4, 48.5],
          [25, 65.6],
          [-17, 64],
          [-18.6, 50],
        ],
        48,
        0.2,
      ),
    ),
    part(
      Black,
      box([142, 18, 50], [0, 25, 0]),
      box([3, 12, 28], [74, 33, 0]),
      mirrored(
        "z",
        box([46, 3, 8], [1, 16, 31]),
        box([3, 6, 7], [29, 51, 33]),
        box([7, 2, 2], [-5, 41, 31], 0.6),
        rod([-23, 45, 26], [-23, 68, 24], 1.8),
        rod([-46, 45, 27], [-23, 68, 24], 1.8),
      ),
      rod([-23, 68, -25], [-23, 68, 25], 1.8),
    ),
    part(
      Silver,
      box([8, 7, 64], [75, 20, 0], 2),
      box([6, 6, 62], [-77, 19, 0], 2),
      times(3, (bar) => box([2, 1.4, 26], [75.4, 29.5 + bar * 3.5, 0], 0.5)),
    ),
    part(White, mirrored("z", ball([74, 34, 22, 2.4, 5, 5]))),
    part(Red, mirrored("z", box([2, 9, 4], [-76, 38, 27]))),
    ...axle(46, 70, 16.5, 13, White),
    ...axle(-44, 70, 16.5, 13, White),
  ];
};

export const camper: Model = (paint) => [
  part(
    paint,
    slab(
      [[-64, 12], ...sill([-36, 38], 12, 15.5), [66, 12], [66, 36], [62, 42], [-64, 42]],
      58,
      2.5,
    ),
  ),
  part(
    White,
    slab(
      [
        [-64, 41],
        [62, 41],
        [50, 69],
        [44, 72],
        [-60, 72],
        [-64, 67],
      ],
      57,
      2.5,
    ),
    box([6, 5, 61], [66, 14, 0], 2),
    box([6, 5, 61], [-64, 14, 0], 2),
    mirrored("z", ball([66, 28, 19, 2.6, 5, 5])),
  ),
  part(
    GLASS,
    times(3, (pane) => box([22, 17, 57.8], [pane * 26 - 45, 56, 0], 0.4)),
    slab(
      [
        [23, 47.5],
        [53, 47.5],
        [46, 64.5],
        [23, 64.5],
      ],
      57.8,
      0.2,
    ),
    slab(
      [
        [60.4, 46.5],
        [52.4, 65.4],
        [-64.5, 64],
        [-64.5, 49],
      ],
      46,
      0.2,
    ),
  ),
  part(
    Black,
    box([120, 16, 44], [0, 19, 0]),
    times(3, (bar) => box([2, 1.6, 20], [65.8, 24 + bar * 4, 0], 0.5)),
    [-38, 22].map((x) => box([3, 5, 48], [x, 74, 0])),
  ),
  part(Orange, ball([-6, 78, 10, 58, 2.2, 11])),
  part(Yellow, ball([-10, 78, -12, 52, 2.2, 10])),
  ...axle(38, 60, 13, 11, White),
  ...axle(-36, 60, 13, 11, White),
];
