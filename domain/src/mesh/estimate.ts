import { z } from "zod";
import { roundToCents } from "../values/rand.ts";
import { invalidField } from "../values/shop-error.ts";
import { type Measurement, millimetres } from "./measurement.ts";
import { isMeasuredAt, type PrintOptions } from "./options.ts";
import type { EstimatorSettings, Material } from "./settings.ts";
import { fitsBed, warningSchema, warningsFor } from "./warnings.ts";

/** For one copy of the whole file as it lies, except for the price. */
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
});

export type Estimate = z.infer<typeof estimateSchema>;

/** The measurement must be of the size that the options ask for: see `isMeasuredAt`. */
export function estimatePrint(
  model: Measurement,
  options: PrintOptions,
  settings: EstimatorSettings,
): Estimate {
  if (!isMeasuredAt(model, options)) throw new Error("The model was measured at another size.");
  const material = findMaterial(options.material, settings);
  const toGrams = (mm3: number): number => Math.round((mm3 * material.density) / 10) / 100;
  const toMinutes = (seconds: number): number =>
    Math.round((seconds * material.time_factor * settings.time_calibration) / 6) / 10;

  const grams = toGrams(atInfill(model, "plastic_mm3", options.infill));
  const minutes = toMinutes(atInfill(model, "seconds", options.infill));
  const supportGrams = toGrams(model.support.plastic_mm3);
  const supportMinutes = toMinutes(model.support.seconds);
  const perCopy =
    (grams + supportGrams) * material.price_per_gram +
    ((minutes + supportMinutes) / 60) * settings.price_per_hour;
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
    warnings: warningsFor(model, settings.bed_mm),
    parts: model.parts,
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
