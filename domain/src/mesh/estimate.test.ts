import { expect, test } from "vitest";
import { binaryStl, meshObject, modelXml, threeMf } from "../../../tests/models/files.ts";
import { box, cube, type Shape, sphere, together } from "../../../tests/models/shapes.ts";
import {
  DEFAULT_ESTIMATOR_SETTINGS as SETTINGS,
  estimatePrint,
  estimatorSettings,
  isMeasuredAt,
  measureModel,
  printOptions,
  readModel,
} from "./index.ts";

const measure = (shape: Shape) => measureModel(readModel(binaryStl(shape))!);

/** 50 cm³ and 2 hours at 50% infill, and supports of 10 cm³ and half an hour. */
const MEASURED = {
  ...measure(cube(20)),
  by_infill: [
    { infill: 0, plastic_mm3: 20_000, seconds: 3600 },
    { infill: 100, plastic_mm3: 80_000, seconds: 10_800 },
  ],
  support: { plastic_mm3: 10_000, seconds: 1800 },
};

test.each([
  [
    {},
    {},
    {
      grams: 62,
      support_grams: 12.4,
      minutes: 120,
      support_minutes: 30,
      price: 149.4,
      copy_price: 124.4,
    },
  ],
  [{ quantity: 3 }, {}, { grams: 62, minutes: 120, price: 398.2 }],
  [{ infill: 0 }, {}, { grams: 24.8, minutes: 60 }],
  [{ infill: 100 }, {}, { grams: 99.2, minutes: 180 }],
  [{ material: " petg " }, {}, { grams: 63.5, minutes: 144, price: 176.44 }],
  [{}, { time_calibration: 1.5 }, { minutes: 180, price: 174.4 }],
  [{}, { minimum_price: 200 }, { price: 200 }],
])("options %j with settings %j give %j", (options, settings, expected) => {
  const chosen = printOptions.parse({ infill: 50, ...options });
  expect(estimatePrint(MEASURED, chosen, { ...SETTINGS, ...settings })).toMatchObject(expected);
});

test("an unknown material is refused with the ones on offer", () => {
  expect(() => estimatePrint(MEASURED, printOptions.parse({ material: "gold" }), SETTINGS)).toThrow(
    "material: Choose one of PLA, PETG, ABS, TPU.",
  );
});

test("only a change of size, quality or orientation needs a new measurement, and a 3MF keeps its own unit", () => {
  const serves = (choices: object, measurement = MEASURED) =>
    isMeasuredAt(measurement, printOptions.parse(choices));
  expect(serves({ unit: "cm", scale: 0.1, infill: 80 })).toBe(true);
  for (const choices of [{ unit: "inch" }, { quality: "fine" }, { orient: "auto" }])
    expect(serves(choices)).toBe(false);
  expect(serves({}, { ...MEASURED, method: undefined })).toBe(false);
  expect(() => estimatePrint(MEASURED, printOptions.parse({ scale: 2 }), SETTINGS)).toThrow(/size/);
  const stated = measureModel(readModel(threeMf(modelXml(meshObject(1, cube(20)))))!);
  expect(serves({ unit: "inch" }, stated)).toBe(true);
});

test.each([
  ["a sound cube", cube(20), true, []],
  ["a cube drawn in inches", cube(2), true, ["wrong_unit"]],
  ["a cube drawn in microns", cube(20_000), false, ["wrong_unit", "too_large", "rough"]],
  ["a bar as long as the bed", box([250, 5, 5]), true, []],
  ["a longer bar", box([251, 5, 5]), false, ["too_large"]],
  ["two parts far apart", together(cube(10), cube(10, [400, 0, 0])), true, ["several_plates"]],
  [
    "a box without a lid",
    { ...cube(20), faces: cube(20).faces.toSpliced(1, 1) },
    true,
    ["open_mesh"],
  ],
  ["a ball", sphere(15, 900), true, ["needs_support"]],
  ["a foil", box([20, 20, 0.01]), true, ["too_thin"]],
])("%s is judged for fit and warned about", (_, shape, fits, codes) => {
  const estimate = estimatePrint(measure(shape), printOptions.parse({}), SETTINGS);
  expect([estimate.fits, estimate.warnings.map(({ code }) => code)]).toEqual([fits, codes]);
});

test("options are read as a query string or a person gives them", () => {
  expect(printOptions.parse({ infill: "", scale: "1,5", unit: "Inches", quantity: " 2" })).toEqual({
    quality: "standard",
    orient: "as-is",
    scale: 1.5,
    unit: "inch",
    quantity: 2,
  });
});

test.each([
  { infill: "101" },
  { quality: "best" },
  { orient: "up" },
  { scale: "0" },
  { scale: "big" },
  { unit: "yard" },
  { quantity: "0.5" },
])("the option %j is refused by name", (options) => {
  expect(printOptions.safeParse(options).error?.issues[0].path).toEqual(Object.keys(options));
});

test("the default settings are valid, and two materials cannot share a name", () => {
  expect(estimatorSettings.parse(SETTINGS)).toEqual(SETTINGS);
  const materials = [...SETTINGS.materials, { ...SETTINGS.materials[0], name: "pla" }];
  expect(estimatorSettings.safeParse({ ...SETTINGS, materials }).success).toBe(false);
});
