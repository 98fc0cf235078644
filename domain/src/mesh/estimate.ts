import { z } from "zod";
import { roundToCents } from "../values/rand.ts";
import { invalidField } from "../values/shop-error.ts";
import { type Measurement, millimetres, rotationSchema, slicedAsSchema } from "./measurement.ts";
import { isMeasuredAt, type PrintOptions } from "./options.ts";
import { infillOf } from "./quality.ts";
import type { EstimatorSettings, Material } from "./settings.ts";
import { fitsBed } from "./shape/fit.ts";
import { warningSchema, warningsFor } from "./warnings.ts";

/** For one copy of the whole file as it is printed, except for the price. */
export const estimateSchema = z.object({
  size_mm: millimetres,
  volume_mm3: z.number(),
  grams: z.number().describe("Without supports"),
  support_grams: z.number(),
  minutes: z.number().describe("Without supports"),
  support_minutes: z.number(),
  price: z.number().describe("For the whole quantity, with supports"),
  fits: z.boolean().describe("Every part fits the printer, lying on one of its sides"),
  warnings: z.array(warningSchema),
  parts: z.int().describe("Separate pieces in the file"),
  instant: z.boolean().describe("It can be ordered at this price, without the owner looking first"),
  copy_price: z
    .number()
    .describe("For one copy with supports, before the set-up fee and the minimum. Not rounded"),
  rotation: rotationSchema
    .nullable()
    .describe(
      "Rows of the matrix that turns the file's points to how it is priced. Null as it lies",
    ),
  sliced_as: slicedAsSchema.nullable().describe("What a sliced 3MF says of itself"),
});

export type Estimate = z.infer<typeof estimateSchema>;

/** The measurement must be the one that the options ask for: see `isMeasuredAt`. */
export function estimatePrint(
  model: Measurement,
  options: PrintOptions,
  settings: EstimatorSettings,
): Estimate {
  if (!isMeasuredAt(model, options))
    throw new Error("The model was measured at another size, quality or orientation.");
  const material = findMaterial(options.material, settings);
  const toGrams = (mm3: number): number => Math.round((mm3 * material.density) / 10) / 100;
  const toMinutes = (seconds: number): number =>
    Math.round((seconds * material.time_factor * settings.time_calibration) / 6) / 10;

  const infill = infillOf(options);
  const stated = model.triangles === 0 ? model.sliced_as : null;
  const grams = stated?.grams ?? toGrams(atInfill(model, "plastic_mm3", infill));
  const minutes = stated?.minutes ?? toMinutes(atInfill(model, "seconds", infill));
  const supportGrams = toGrams(model.support.plastic_mm3);
  const supportMinutes = toMinutes(model.support.seconds);
  const perCopy =
    (grams + supportGrams) * material.price_per_gram +
    ((minutes + supportMinutes) / 60) * settings.price_per_hour;
  const warnings = warningsFor(model, settings.bed_mm);
  return {
    size_mm: model.size_mm,
    volume_mm3: model.volume_mm3,
    grams,
    support_grams: supportGrams,
    minutes,
    support_minutes: supportMinutes,
    price: roundToCents(
      Math.max(settings.minimum_price, settings.setup_fee + perCopy * options.quantity),
    ),
    fits: fitsBed(model.part_box_mm, settings.bed_mm),
    warnings,
    parts: model.parts,
    instant: !warnings.some(({ doubtful }) => doubtful),
    copy_price: perCopy,
    rotation: model.rotation,
    sliced_as: model.sliced_as,
  };
}

/** Ignores case. No name means the first material. `path` names the field in an error. */
export function findMaterial(
  name: string | undefined,
  { materials }: EstimatorSettings,
  path = "material",
): Material {
  const found = materials.find((each) => !name || each.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw invalidField(path, `Choose one of ${materials.map((each) => each.name).join(", ")}.`);
}

function atInfill(
  { by_infill }: Measurement,
  key: "plastic_mm3" | "seconds",
  infill: number,
): number {
  const above = by_infill.findIndex((point, index) => index > 0 && point.infill >= infill);
  const [low, high] = [by_infill[above - 1]!, by_infill[above]!];
  return low[key] + ((high[key] - low[key]) * (infill - low.infill)) / (high.infill - low.infill);
}
