import { USUAL_TONES } from "@lbl/domain/values/palette";
import {
  ball,
  type Blob,
  facets,
  frontOf,
  mirrored,
  type Model,
  part,
  type Solid,
  symmetric,
} from "../shapes.ts";

const { Black, White, Orange, Pink } = USUAL_TONES;

/** A limb through the blobs, one faceted piece from each to the next. */
function limb(...joints: Blob[]): Solid[] {
  return joints.slice(1).map((joint, index) => facets(joints[index], joint));
}

function eyes(head: Solid, x: number, y: number, radius = 2): Solid[] {
  return mirrored("x", ball([...frontOf(head, x, y), radius]));
}

export const fox: Model = (paint) => {
  const head = symmetric(
    "x",
    [9, 99, 4],
    [8, 97, 19],
    [26, 78, 9],
    [19, 92, 12],
    [0, 93, -7],
    [13, 78, -4],
    [6, 87, 29],
    [3, 79, 45],
  );
  return [
    part(
      paint,
      head,
      facets([0, 20, -8, 22, 20, 24], [0, 62, 6, 15, 16, 15]),
      mirrored(
        "x",
        facets([17, 15, -3, 13, 17, 21]),
        facets([9, 52, 14, 8], [8, 16, 21, 5]),
        facets([5, 97, 15], [21, 88, 12], [13, 93, 0], [22, 119, 9]),
      ),
      limb([4, 9, -26, 8], [30, 14, -27, 14], [46, 36, -18, 15]),
    ),
    part(
      White,
      symmetric("x", [26, 77.9, 9], [3, 78.9, 45], [2.5, 75, 42], [11, 67, 16], [12, 76, -2]),
      symmetric(
        "x",
        [12, 70, 15],
        [13, 56, 19],
        [0, 58, 27],
        [0, 70, 22],
        [0, 33, 22],
        [6, 44, 12],
      ),
      facets([47, 43, -17, 14], [47, 72, -10]),
    ),
    part(
      Black,
      eyes(head, 10, 87.5),
      facets([0, 78.5, 45, 3.6]),
      mirrored(
        "x",
        facets([8, 16, 21, 5.1], [8, 4, 22, 4.7], [8, 3, 27, 3.6]),
        facets([20, 3.4, 10, 4], [20, 3, 20, 3.6]),
        facets([10, 98, 14.8], [18.6, 93, 13], [20.4, 113, 10.8], [15, 98, 9]),
      ),
    ),
  ];
};

export const elephant: Model = (paint) => {
  const head = facets([0, 62, 34, 19, 21, 19], [0, 52, 48, 10]);
  const leg = (z: number) =>
    facets(
      [14, 42, z, 13],
      [15, 8, z, 9.5],
      [7, 0, z - 7],
      [23, 0, z - 7],
      [24, 0, z + 5],
      [15, 0, z + 11],
      [6, 0, z + 5],
    );
  return [
    part(
      paint,
      head,
      facets([0, 50, 8, 25, 27, 25], [0, 47, -24, 25, 26, 24]),
      limb([0, 54, 48, 10.5], [0, 38, 60, 8], [0, 30, 72, 6.4], [0, 37, 84, 5.4], [0, 52, 88, 4.6]),
      limb([0, 56, -45, 3], [0, 42, -54, 2], [0, 28, -54, 3]),
      mirrored(
        "x",
        leg(14),
        leg(-28),
        facets(
          [13, 76, 34],
          [32, 86, 28],
          [48, 72, 22],
          [44, 50, 24],
          [28, 36, 30],
          [15, 50, 33],
          [30, 64, 22],
          [14, 64, 26],
        ),
      ),
    ),
    part(
      White,
      mirrored(
        "x",
        facets([10, 47, 48, 3.4], [14, 40, 60, 2.6]),
        facets([14, 40, 60, 2.6], [15, 43, 73]),
      ),
    ),
    part(Black, eyes(head, 11.5, 64)),
  ];
};

export const penguin: Model = (paint) => {
  const face = facets([7, 72, 11.5, 11], [-7, 72, 11.5, 11], [0, 62, 13, 11]);
  return [
    part(
      paint,
      facets([0, 28, 0, 28, 27, 25], [0, 72, 1, 19, 19, 18]),
      mirrored("x", facets([19, 60, 0, 4, 5, 8], [32, 40, 0, 3, 8, 11], [42, 22, 2])),
      symmetric("x", [10, 6, -16], [0, 20, -20], [0, 1, -36]),
    ),
    part(White, face, facets([0, 29, 9, 21, 23, 20], [0, 54, 11, 13])),
    part(
      Orange,
      symmetric("x", [5.5, 68, 20], [0, 72, 20], [0, 64, 20], [0, 67, 34]),
      mirrored(
        "x",
        facets(
          [7, 0, 6],
          [16, 0, 6],
          [11, 8, 12],
          [23, 0, 28],
          [14, 0, 32],
          [5, 0, 29],
          [14, 3, 28],
        ),
      ),
    ),
    part(Black, eyes(face, 8, 75, 2.2)),
  ];
};

export const rabbit: Model = (paint) => {
  const head = facets([0, 58, 14, 17, 16, 17], [0, 53, 29, 8]);
  return [
    part(
      paint,
      head,
      facets([0, 23, -12, 23, 23, 26], [0, 36, 8, 15]),
      mirrored(
        "x",
        facets([17, 15, -10, 12, 17, 20]),
        facets([19, 4, -4, 5], [21, 4, 14, 5]),
        facets([8, 30, 14, 7], [7, 4, 21, 4.8], [7, 3.4, 26, 4]),
        facets([6, 68, 10, 4.4], [13, 92, 5, 9, 12, 4.4], [17, 113, 1]),
      ),
    ),
    part(White, facets([0, 14, -39, 10])),
    part(
      Pink,
      facets([...frontOf(head, 0, 55), 2.8]),
      mirrored("x", facets([8.4, 77, 13], [13, 92, 8, 4.6, 8, 2.6], [15.6, 106, 5])),
    ),
    part(Black, eyes(head, 9.5, 62, 2.2)),
  ];
};
