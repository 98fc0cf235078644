import { describe, expect, test } from "vitest";
import { codesOf, estimateFile } from "../../../tests/models/estimates.ts";
import { binaryStl } from "../../../tests/models/files.ts";
import {
  box,
  cube,
  flipped,
  type Point,
  rotatedShape,
  type Shape,
  sphere,
  TABLE,
  together,
} from "../../../tests/models/shapes.ts";
import { DEFAULT_ESTIMATOR_SETTINGS as SETTINGS, infillOf, readModel } from "./index.ts";
import { shadingOf } from "./picture/shading.ts";
import { PICTURE_SIDE, tinted } from "./picture/tint.ts";
import { boundsOf, sizeOf } from "./shape/bounds.ts";
import { rotated } from "./shape/rotation.ts";

const estimate = (shape: Shape, choices = {}) => estimateFile(binaryStl(shape), choices);
const AUTO = { orient: "auto" };
const ASKEW = [
  [0.36, 0.48, -0.8],
  [-0.8, 0.6, 0],
  [0.48, 0.64, 0.6],
];
const aboutZ = (angle: number) => [
  [Math.cos(angle), -Math.sin(angle), 0],
  [Math.sin(angle), Math.cos(angle), 0],
  [0, 0, 1],
];

describe("a roof", () => {
  const [post, roof] = [box([4, 20, 21]), box([40, 20, 3], [0, 0, 20])];
  const arch = together(post, roof, box([4, 20, 21], [36, 0, 0]));

  test("between two walls is a bridge, and one held at one end is supported", () => {
    expect(estimate(arch).support_grams).toBe(0);
    expect(estimate(together(post, roof)).support_grams).toBeGreaterThan(2);
  });

  test.each([0.3, 0.6, 1.1])("is still mostly a bridge when turned by %d radians", (angle) => {
    const unbridged = estimate(together(post, roof)).support_grams;
    expect(estimate(rotatedShape(arch, aboutZ(angle))).support_grams).toBeLessThan(unbridged * 0.6);
  });
});

describe("orient=auto", () => {
  test.each([
    ["as drawn", TABLE],
    ["askew", rotatedShape(TABLE, ASKEW)],
    ["askew and inside out", flipped(rotatedShape(TABLE, ASKEW))],
  ])("lays a table that is %s on its top, and says how", (_, shape) => {
    const { support_grams, size_mm, rotation } = estimate(shape, AUTO);
    expect([support_grams, size_mm]).toEqual([0, [40, 40, 23]]);
    const turned = rotated(readModel(binaryStl(shape))!.triangles, rotation!);
    expect(sizeOf(boundsOf(turned)).map(Math.round)).toEqual([40, 40, 23]);
  });

  test("leaves alone what gains nothing by turning", () => {
    for (const shape of [cube(20), sphere(15, 900)])
      expect(estimate(shape, AUTO)).toEqual(estimate(shape));
  });

  test("turns a model the same way at every quality", () => {
    expect(estimate(TABLE, { ...AUTO, quality: "fine" }).rotation).toEqual(
      estimate(TABLE, AUTO).rotation,
    );
  });

  test("lays a thin rod down", () => {
    expect(estimate(box([4, 4, 90]), AUTO).size_mm[2]).toBe(4);
  });

  test("is not instant when the priced side is too tall for the printer", () => {
    const low = { ...SETTINGS, bed_mm: [250, 250, 30] };
    const standing = estimateFile(binaryStl(box([20, 20, 60])), {}, low);
    expect([standing.fits, standing.instant, codesOf(standing)]).toEqual([
      true,
      false,
      ["must_turn"],
    ]);
  });
});

describe("quality", () => {
  test("strong has 40% infill unless another is given", () => {
    expect([infillOf({ quality: "fine" }), infillOf({ quality: "strong" })]).toEqual([15, 40]);
    const strong = (infill?: number) => estimate(cube(30), { quality: "strong", infill }).grams;
    expect(strong()).toBe(strong(40));
    expect(strong(0)).toBeLessThan(strong());
  });

  test("strong doubles a hollow block's walls, and adds nothing to a plate that is solid already", () => {
    const gain = (shape: Shape) =>
      estimate(shape, { quality: "strong", infill: 0 }).grams /
      estimate(shape, { infill: 0 }).grams;
    expect(gain(box([30, 30, 120]))).toBeCloseTo(1.83, 1);
    expect(gain(box([50, 50, 1.6]))).toBeCloseTo(1, 1);
  });

  test("a block that waits for each layer to cool takes time by its number of layers", () => {
    const minutes = (quality: string) => estimate(box([12, 12, 42]), { quality }).minutes;
    expect(minutes("fine") / minutes("standard")).toBeCloseTo(0.2 / 0.12, 1);
    expect(minutes("draft") / minutes("standard")).toBeCloseTo(0.2 / 0.28, 1);
  });
});

describe("thin walls", () => {
  const withFin = (thickness: number) =>
    together(box([30, 30, 3]), box([thickness, 20, 15], [10, 5, 2]));

  test.each([0.05, 0.2, 0.4])(
    "a fin of %d mm is in doubt, whichever way it points",
    (thickness) => {
      for (const angle of [0, 0.4, Math.PI / 4]) {
        const finned = estimate(rotatedShape(withFin(thickness), aboutZ(angle)));
        expect([codesOf(finned), finned.instant]).toEqual([["thin_walls"], false]);
      }
    },
  );

  test.each([
    ["a fin one line wide", withFin(0.45)],
    ["a narrow slit", together(cube(20), cube(20, [20.3, 0, 0]))],
    ["bodies that barely overlap", together(cube(20), cube(20, [19.8, 0, 0]))],
  ])("%s is sound", (_, shape) => {
    expect(estimate(shape)).toMatchObject({ warnings: [], instant: true });
  });
});

test("hairline cracks between faces are no fault, and a missing face is", () => {
  const { points, faces } = cube(20);
  const loose = faces.map((face, at) => ({
    points: face.map((point) => points[point].map((value) => value + at * 1e-4) as Point),
    faces: [[0, 1, 2, 3]],
  }));
  expect(estimate(together(...loose))).toMatchObject({ instant: true, support_grams: 0 });
  expect(codesOf(estimate(together(...loose.slice(0, 5))))).toContain("open_mesh");
});

test("a picture is in the plastic's colour, lit from above, on nothing", () => {
  const pixels = tinted(shadingOf(readModel(binaryStl(cube(20)))!.triangles), "#d22b2b");
  const at = (column: number, row: number) => [
    ...pixels.subarray((row * PICTURE_SIDE + column) * 4).subarray(0, 4),
  ];
  const [top, side] = [at(128, 60), at(190, 150)];
  expect([at(2, 2)[3], top[3], side[3]]).toEqual([0, 255, 255]);
  expect(top[0]).toBeGreaterThan(top[1] * 2);
  expect(top[0]).toBeGreaterThan(side[0] + 30);
});
