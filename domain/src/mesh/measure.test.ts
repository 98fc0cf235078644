import { expect, test } from "vitest";
import { binaryStl } from "../../../tests/models/files.ts";
import {
  box,
  cube,
  flipped,
  type Point,
  type Shape,
  sphere,
  together,
  turned,
} from "../../../tests/models/shapes.ts";
import { measureModel, measurementSchema, readModel, type Sizing } from "./index.ts";

const measure = (shape: Shape, sizing?: Sizing) =>
  measureModel(readModel(binaryStl(shape))!, sizing);
const plastic = (shape: Shape, infill = 15) =>
  measure(shape).by_infill.find((point) => point.infill === infill)!.plastic_mm3;
const expectNear = (actual: number, expected: number, share: number) =>
  expect(Math.abs(actual / expected - 1)).toBeLessThan(share);

const BALL = sphere(12, 1600);

test("at full infill the plastic is the volume", () => {
  expectNear(plastic(cube(30), 100), 27_000, 0.02);
});

test("with no infill the plastic is two walls, nine solid layers and a sagging bridge", () => {
  const inside = (30 - 2 * 0.836) ** 2;
  expectNear(plastic(cube(30), 0), (900 - inside) * 30 + inside * 1.88, 0.03);
});

test("a thin plate is solid whatever the infill", () => {
  expectNear(plastic(box([50, 50, 1.6]), 0), 4000, 0.02);
  expect(plastic(box([50, 50, 1.6]), 0)).toBe(plastic(box([50, 50, 1.6]), 100));
});

test("a small block takes the 6 s a layer that cooling needs", () => {
  expectNear(measure(box([16, 16, 20])).by_infill[2].seconds, 100 * 6, 0.2);
});

test.each([
  ["inside out", flipped(BALL)],
  ["with some faces flipped", flipped(BALL, (face) => face % 7 === 0)],
  ["with holes", { ...BALL, faces: BALL.faces.filter((_, face) => face % 97 !== 50) }],
  ["with every face twice", together(BALL, BALL)],
  [
    "far from the origin",
    { ...BALL, points: BALL.points.map(([x, y, z]): Point => [x + 900, y - 900, z - 77]) },
  ],
  [
    "in loose faces",
    together(
      ...BALL.faces.map((face, at) => ({
        points: face.map((point) => BALL.points[point].map((value) => value + at * 2e-6) as Point),
        faces: [[0, 1, 2, 3]],
      })),
    ),
  ],
])("a ball %s measures as the sound one does", (_, shape) => {
  const [damaged, sound] = [measure(shape), measure(BALL)];
  expectNear(damaged.volume_mm3, sound.volume_mm3, 0.02);
  expectNear(damaged.by_infill[2].plastic_mm3, sound.by_infill[2].plastic_mm3, 0.02);
  expectNear(damaged.by_infill[2].seconds, sound.by_infill[2].seconds, 0.1);
});

test("overlapping bodies are one part, and their overlap counts once", () => {
  const joined = together(cube(20), cube(20, [10, 0, 0]));
  expect(measure(joined).parts).toBe(1);
  expectNear(measure(joined).volume_mm3, 12_000, 0.01);
  expectNear(plastic(joined), plastic(box([30, 20, 20])), 0.01);
});

test("a cavity is empty, and a separate part that is inside out is not", () => {
  expect(measure(together(cube(20), flipped(cube(10, [5, 5, 5]))))).toMatchObject({
    volume_mm3: 7000,
    parts: 1,
  });
  expectNear(measure(together(cube(20), flipped(cube(10, [40, 0, 0])))).volume_mm3, 9000, 0.01);
});

test("a flat overhang is supported down to the bed, and a 45° slope is not", () => {
  const mushroom = (stem: number) =>
    measure(
      turned(
        [
          [0, 0],
          [3, 0],
          [3, stem],
          [20, stem],
          [20, stem + 2],
          [0, stem + 2],
        ],
        48,
      ),
    );
  const extra = mushroom(30).support.plastic_mm3 - mushroom(10).support.plastic_mm3;
  const [area, outline] = [Math.PI * (20 ** 2 - 3 ** 2), 2 * Math.PI * (20 + 3)];
  expectNear(extra, 20 * (area * 0.125 + outline * 0.407), 0.05);
  expect(
    measure(
      turned(
        [
          [0, 0],
          [3, 0],
          [23, 20],
          [0, 20],
        ],
        48,
      ),
    ).support.plastic_mm3,
  ).toBe(0);
});

test("unit and scale give what a model drawn at that size gives", () => {
  const [resized, drawn] = [measure(cube(1), { unit: "cm", scale: 2.5 }), measure(cube(25))];
  expect(resized).toMatchObject({ size_mm: [25, 25, 25], volume_mm3: 15_625 });
  expectNear(resized.by_infill[2].plastic_mm3, drawn.by_infill[2].plastic_mm3, 0.001);
});

test("a model too large to slice is judged by its surface", () => {
  const huge = measure(cube(100), { unit: "inch", scale: 1 });
  expect(huge).toMatchObject({ sliced: false, size_mm: [2540, 2540, 2540] });
  expectNear(huge.by_infill[2].plastic_mm3, 2540 ** 3 * 0.15, 0.02);
});

test("a measurement is small and survives being stored", () => {
  const stored = JSON.stringify(measure(BALL));
  expect(stored.length).toBeLessThan(1000);
  expect(measurementSchema.parse(JSON.parse(stored))).toEqual(measure(BALL));
});
