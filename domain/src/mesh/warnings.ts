import { z } from "zod";
import type { Measurement } from "./measurement.ts";
import { WALL } from "./print/profile.ts";
import { AXES, longestFirst, type Triple } from "./shape/bounds.ts";

export const warningSchema = z.object({
  code: z.enum([
    "wrong_unit",
    "too_large",
    "several_plates",
    "too_thin",
    "open_mesh",
    "needs_support",
    "several_files",
    "skipped_files",
    "rough",
  ]),
  message: z.string(),
});

export type Warning = z.infer<typeof warningSchema>;

/** A model outside these lengths was more likely drawn in another unit than meant that way. */
const LIKELY_MM = { min: 10, max: 1500 };

/** Less support than this share of the model is a hole's roof or a ledge that prints unaided. */
const SUPPORT_WORTH_NAMING = 0.03;

/** Whether a size fits the bed lying on any of its sides. */
export function fitsBed(size: Triple, bed: Triple): boolean {
  const [sides, room] = [longestFirst(size), longestFirst(bed)];
  return AXES.every((axis) => sides[axis] <= room[axis]);
}

export function warningsFor(model: Measurement, bed: Triple): Warning[] {
  const longest = Math.max(...model.size_mm);
  const across = `${Number(longest.toPrecision(3))} mm across`;
  const remedy = (units: string): string =>
    model.has_unit ? "Check the scale." : `If it was drawn in ${units}, change the unit.`;
  const fits = fitsBed(model.part_box_mm, bed);
  const hollow = model.by_infill[0]!.plastic_mm3;

  const candidates: [applies: boolean, Warning["code"], string][] = [
    [
      longest < LIKELY_MM.min,
      "wrong_unit",
      `The model is only ${across}. ${remedy("inches, centimetres or metres")}`,
    ],
    [
      model.part_box_mm[0] > LIKELY_MM.max,
      "wrong_unit",
      `The model is ${across}. Check the unit and the scale.`,
    ],
    [
      !fits,
      "too_large",
      `It is too big for our printer (${bed.join(" x ")} mm). Scale it down, or ask us to print it in pieces.`,
    ],
    [
      fits && !fitsBed(model.size_mm, bed),
      "several_plates",
      "Each part fits our printer, but not as they are laid out. We will rearrange them.",
    ],
    [
      model.part_box_mm[2] < WALL / 2 || hollow === 0,
      "too_thin",
      "The model is thinner than a line of plastic, so it may not print.",
    ],
    [
      model.open_edges > 0,
      "open_mesh",
      "The model's surface has gaps. We can usually repair them, but the estimate is less sure.",
    ],
    [
      model.support.plastic_mm3 > hollow * SUPPORT_WORTH_NAMING,
      "needs_support",
      "As it lies, the model has overhangs that need supports. They are in the price, and can leave small marks.",
    ],
    [
      model.files > 1,
      "several_files",
      `The estimate is for one each of the ${model.files} models in the ZIP.`,
    ],
    [
      model.skipped_files > 0,
      "skipped_files",
      "The ZIP also holds STEP or ZIP files, which are not in the estimate.",
    ],
    [
      !model.sliced,
      "rough",
      "The model is very large or detailed, so this is a rough estimate without supports.",
    ],
  ];
  return candidates.filter(([applies]) => applies).map(([, code, message]) => ({ code, message }));
}
