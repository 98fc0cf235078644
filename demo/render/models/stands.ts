import { USUAL_TONES } from "@lbl/domain/values/palette";
import {
  arc,
  ball,
  band,
  box,
  curve,
  mirrored,
  type Model,
  moved,
  type Part,
  part,
  ring,
  rod,
  slab,
  times,
  tube,
} from "../shapes.ts";

const { Black, White, Pink } = USUAL_TONES;

/** Every stand leans its phone back this far, in radians, from a foot at this height and depth. */
const LEAN = 0.36;
const FOOT = { y: 13, z: 24 };

const leaning = (parts: Part[]): Part[] =>
  moved(parts, (solid) => solid.rotateX(-LEAN).translate(0, FOOT.y, FOOT.z));

/** Outlines are drawn from the side, with the front to the right. */
const facingFront = (parts: Part[]): Part[] => moved(parts, (solid) => solid.rotateY(-Math.PI / 2));

/** A prop, with a sunset on its screen. */
export function phone(): Part[] {
  const plate = (width: number, height: number, radius: number, depth: number) => {
    const [x, y] = [width / 2 - radius, height / 2 - radius];
    const outline = [
      ...arc(x, y, radius, 0, 90),
      ...arc(-x, y, radius, 90, 180),
      ...arc(-x, -y, radius, 180, 270),
      ...arc(x, -y, radius, 270, 360),
    ];
    return slab(outline, depth, 0.3).translate(0, 70, 4);
  };
  const hill = (heights: number[], z: number) =>
    slab(
      [[31, 12], [-31, 12], ...curve(heights.map((y, step) => [step * 15.5 - 31, y]))],
      0.3,
      0.05,
    ).translate(0, 0, z);
  return leaning([
    part(Black, plate(67, 140, 9, 8), box([16, 4, 1], [0, 132, 8.2], 0.5)),
    part("#f6d3b0", plate(62, 135, 7, 8.4)),
    part("#ee8552", rod([8, 84, 8], [8, 84, 8.3], 14, 14, 64)),
    part("#b9707a", hill([70, 78, 68, 60, 66], 8.35)),
    part("#4f4668", hill([48, 42, 46, 55, 50], 8.5), plate(62, 16, 7, 8.9).translate(0, -59.5, 0)),
  ]);
}

export const wedgeStand: Model = (paint) =>
  facingFront([
    part(
      paint,
      slab(
        [
          [-42, 0],
          [42, 0],
          [42, 5],
          [37, 22],
          [32, 20],
          [34, 11],
          [24, 11],
          [-5, 90],
          [-12, 90],
        ],
        74,
        1.4,
        [
          [
            [-32, 7],
            [17, 7],
            [-8, 76],
          ],
        ],
      ),
    ),
  ]);

export const waveStand: Model = (paint) => {
  const line = curve(
    [
      [37, 24],
      [38, 13],
      [30, 7.5],
      [21, 13],
      [12, 36],
      [-2, 73],
      [-14, 88],
      [-27, 76],
      [-38, 40],
      [-44, 14],
      [-34, 3.5],
      [-5, 3],
      [34, 3],
    ],
    120,
  );
  return facingFront([
    part(
      paint,
      times(7, (rib) => slab(band(line, 6), 10.6, 1.6).translate(0, 0, rib * 10.4 - 31.2)),
    ),
  ]);
};

export const catStand: Model = (paint) => [
  ...leaning([
    part(
      paint,
      box([66, 72, 12], [0, 30, -6], 5.9),
      ball([0, 82, -7, 38, 30, 8]),
      mirrored(
        "x",
        slab(
          [
            [8, 104],
            [35, 90],
            [33, 124],
          ],
          7,
          1.6,
        ).translate(0, 0, -7),
      ),
    ),
    part(
      Pink,
      ball([0, 79, 0.8, 3.6, 2.6, 1.4]),
      mirrored(
        "x",
        slab(
          [
            [18, 107],
            [30, 101],
            [30, 117],
          ],
          1,
          0.2,
        ).translate(0, 0, -3.4),
      ),
    ),
    part(
      Black,
      mirrored(
        "x",
        ball([15, 87, 0, 3.2, 4.4, 1.2]),
        ring(4, 0.7, Math.PI).rotateZ(Math.PI).translate(4, 76, 0.8),
        rod([20, 78, 0], [33, 80, -2], 0.6),
        rod([20, 75, 0], [32, 71, -2], 0.6),
      ),
    ),
    part(White, ball([0, 26, -0.6, 20, 24, 1.4])),
  ]),
  part(
    paint,
    box([66, 9, 76], [0, 4.5, 2], 4.4),
    tube(
      [
        [20, 6, -30],
        [42, 10, -30],
        [52, 30, -26],
        [46, 52, -24],
        [52, 66, -24],
      ],
      5,
    ),
    ball([52, 66, -24, 5]),
  ),
  part(White, mirrored("x", ball([20, 12, 38, 10, 11, 7]))),
];
