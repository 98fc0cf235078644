import { beforeAll, describe, expect, test } from "vitest";
import {
  qualityErrors,
  supportedPriceErrors,
  turnedPriceErrors,
} from "../../../tests/models/estimates.ts";
import {
  errorOf,
  percentile,
  PRESETS,
  readSample,
  type Sample,
  SAMPLES,
  TURNED,
} from "../../../tests/models/samples.ts";
import {
  DEFAULT_ESTIMATOR_SETTINGS,
  type Estimate,
  estimatePrint,
  measureModel,
  printOptions,
  readModel,
} from "./index.ts";

describe.skipIf(SAMPLES.length === 0)("against PrusaSlicer (needs the sample models)", () => {
  let results: [Estimate, Sample][];

  beforeAll(() => {
    results = SAMPLES.map((sample) => {
      const measurement = measureModel(readModel(readSample(sample))!);
      return [
        estimatePrint(measurement, printOptions.parse({}), DEFAULT_ESTIMATOR_SETTINGS),
        sample,
      ];
    });
  }, 60_000);

  test("every size is within 0.1 mm and every volume within 1%", () => {
    for (const [{ size_mm, volume_mm3 }, sample] of results) {
      const misses = size_mm.map((side, axis) => Math.abs(side - sample.bbox_mm[axis]));
      expect(Math.max(...misses), sample.file).toBeLessThanOrEqual(0.1);
      expect(errorOf(volume_mm3, sample.volume_mm3), sample.file).toBeLessThanOrEqual(0.01);
    }
  });

  test("grams are within 4% at the median and 8% at p90", () => {
    const errors = results.map(([{ grams }, sample]) => errorOf(grams, sample.grams));
    expect(percentile(errors, 50)).toBeLessThanOrEqual(0.04);
    expect(percentile(errors, 90)).toBeLessThanOrEqual(0.08);
  });

  test("time is within 12% at the median and 25% at p90", () => {
    const errors = results.map(([{ minutes }, sample]) =>
      errorOf(minutes * 60, sample.print_seconds),
    );
    expect(percentile(errors, 50)).toBeLessThanOrEqual(0.12);
    expect(percentile(errors, 90)).toBeLessThanOrEqual(0.25);
  });

  test("grams with supports are within 15%", () => {
    const errors = results.flatMap(([{ grams, support_grams }, { grams_with_supports }]) =>
      grams_with_supports ? [errorOf(grams + support_grams, grams_with_supports)] : [],
    );
    expect(percentile(errors, 100)).toBeLessThanOrEqual(0.15);
  });
});

describe.skipIf(PRESETS.length === 0)("against its presets (needs the sample models)", () => {
  test.each(["draft", "fine", "strong"])(
    "%s is within 4% on grams and 8% on time at the median",
    (quality) => {
      const errors = qualityErrors(quality);
      expect(
        percentile(
          errors.map(({ grams }) => grams),
          50,
        ),
      ).toBeLessThanOrEqual(0.04);
      expect(
        percentile(
          errors.map(({ time }) => time),
          50,
        ),
      ).toBeLessThanOrEqual(0.08);
    },
  );

  test("prices with supports are within 5% at the median and 25% at worst", () => {
    const errors = supportedPriceErrors();
    expect(percentile(errors, 50)).toBeLessThanOrEqual(0.05);
    expect(percentile(errors, 100)).toBeLessThanOrEqual(0.25);
  });
});

test.skipIf(TURNED.length === 0)(
  "a turned model is within 5% of its price as designed (needs the sample models)",
  () => {
    expect(percentile(turnedPriceErrors(), 100)).toBeLessThanOrEqual(0.05);
  },
);
