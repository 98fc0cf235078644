import { z } from "zod";
import { DOUBT_CODES, DOUBTS } from "./doubts.ts";
import type { Measurement } from "./measurement.ts";
import { LINE_WIDTH, PROFILES } from "./print/profile.ts";
import type { Triple } from "./shape/bounds.ts";
import { fitsBed, fitsStanding } from "./shape/fit.ts";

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
    "must_turn",
    "turn_each",
    "thin_walls",
    "several_filaments",
    "sliced_file",
    ...DOUBT_CODES,
  ]),
  message: z.string(),
  doubtful: z
    .boolean()
    .describe("The price or the print is in doubt, so the owner must look first"),
});

export type Warning = z.infer<typeof warningSchema>;

/** A model outside these lengths was more likely drawn in another unit than meant that way. */
export const LIKELY_MM = { min: 10, max: 1500 };

/** Less support than this share of the model is a hole's roof or a ledge that prints unaided. */
const SUPPORT_WORTH_NAMING = 0.03;

/** Less thin wall than this, in mm² and as a share of all the walls, is the tip of a taper or a thread. */
const THIN_WORTH_NAMING = { area: 25, share: 0.1 };

/** Holes of fewer mm² than this in all are narrower than a line, and every slicer closes them. */
const GAP_WORTH_NAMING = 0.2;

/** These only inform. Every other warning is doubtful. */
const HARMLESS: Warning["code"][] = ["several_plates", "needs_support", "several_files"];

export function warningOf(code: Warning["code"], message: string): Warning {
  return { code, message, doubtful: !HARMLESS.includes(code) };
}

const SLICED_FILE =
  "This file is already sliced and holds no model, so the figures are the slicer's own. Send the project or an STL for a firm price.";

export function warningsFor(model: Measurement, bed: Triple): Warning[] {
  if (model.triangles === 0) return [warningOf("sliced_file", SLICED_FILE)];
  const longest = Math.max(...model.size_mm);
  const across = `${Number(longest.toPrecision(3))} mm across`;
  const remedy = (units: string): string =>
    model.has_unit ? "Check the scale." : `If it was drawn in ${units}, change the unit.`;
  const fits = fitsBed(model.part_box_mm, bed);
  const hollow = model.by_infill[0]!.plastic_mm3;
  const isFoil = model.part_box_mm[2] < PROFILES.standard.wall / 2 || hollow === 0;
  const needsSupport = model.support.plastic_mm3 > hollow * SUPPORT_WORTH_NAMING;
  const thinEnough = Math.min(THIN_WORTH_NAMING.area, model.wall_mm2 * THIN_WORTH_NAMING.share);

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
      fits && !fitsStanding(model.standing_box_mm, bed),
      "must_turn",
      "It fits our printer only on another side, which may change the price.",
    ],
    [
      fits && !fitsBed(model.size_mm, bed),
      "several_plates",
      "Each part fits our printer, but not as they are laid out. We will rearrange them.",
    ],
    [isFoil, "too_thin", "The model is thinner than a line of plastic, so it may not print."],
    [
      !isFoil && model.thin_wall_mm2 > thinEnough,
      "thin_walls",
      `Some walls are thinner than a line of plastic (${LINE_WIDTH} mm). They may print thicker, or not at all.`,
    ],
    [
      model.filaments > 1,
      "several_filaments",
      `The file uses at least ${model.filaments} filaments or colours, and the estimate is for one. Printing in several costs more.`,
    ],
    [
      model.gap_mm2 > GAP_WORTH_NAMING,
      "open_mesh",
      "The model's surface has gaps. We can usually repair them, but the estimate is less sure.",
    ],
    [
      needsSupport && model.files > 1,
      "turn_each",
      "The ZIP's models are turned together, and may cost less if each is turned by itself. Upload them one by one for a firm price.",
    ],
    [
      needsSupport,
      "needs_support",
      "The model has overhangs that need supports. They are in the price, and can leave small marks.",
    ],
    [
      model.files > 1,
      "several_files",
      `The estimate is for one each of the ${model.files} models in the ZIP.`,
    ],
    [
      model.skipped_files > 0,
      "skipped_files",
      "The ZIP also holds CAD, sliced or ZIP files, which are not in the estimate.",
    ],
    [
      !model.sliced,
      "rough",
      "The model is very large or detailed, so this is a rough estimate without supports.",
    ],
  ];
  return [
    ...candidates
      .filter(([applies]) => applies)
      .map(([, code, message]) => warningOf(code, message)),
    ...model.doubts.map((code) => warningOf(code, DOUBTS[code])),
  ];
}
