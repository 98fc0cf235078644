import { z } from "zod";
import { ORIENTS, rotationSchema } from "../mesh/measurement.ts";
import { QUALITIES } from "../mesh/quality.ts";
import { colorName } from "../values/fields.ts";
import { describePrinting } from "./choice.ts";

/** So many units of one thing, printed one way. Its grams and minutes are for one unit. */
export const partSchema = z.object({
  /** Null when it is simply the line's own product. */
  name: z.string().nullable(),
  units: z.int(),
  material: z.string(),
  color: colorName.nullable(),
  grams: z.number().nullable(),
  minutes: z.number().nullable(),
  settings: z
    .object({
      infill: z.number(),
      scale: z.number(),
      unit: z.enum(["mm", "cm", "inch", "m"]),
      quality: z.enum(QUALITIES).optional(),
      orient: z.enum(ORIENTS).optional(),
      /** How it was turned for its price. Null when it stays as its file has it. */
      rotation: rotationSchema.nullable().optional(),
    })
    .nullable(),
  /** Its model, among the uploads. */
  upload_id: z.string().nullable(),
});

/** What it takes to make one unit of a line, as it was when sold. */
export const makingSchema = partSchema.pick({ material: true, grams: true, minutes: true }).extend({
  /** Business days from payment to dispatch, when the queue is short. */
  lead_days: z.number(),
  /** A quoted print is made of its files. Without any, it is one thing. */
  parts: z.array(partSchema).optional(),
});

export type Part = z.infer<typeof partSchema>;
export type Making = z.infer<typeof makingSchema>;

/** The policies promise that an order is prepared in 1-2 business days. */
export const USUAL_MAKING: Making = { lead_days: 2, material: "PLA", grams: null, minutes: null };

/** `fine quality, 20% infill, 150% scale, turned` */
export function describeSettings({ settings }: Pick<Part, "settings">): string {
  return settings ? `${describePrinting(settings)}${settings.rotation ? ", turned" : ""}` : "";
}
