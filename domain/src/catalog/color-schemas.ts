import { z } from "zod";
import { requestId, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import type { PaletteColor } from "../values/palette.ts";

const TONES = "Give one or two tones, such as #d22b2b.";

/** `F80`, `#FF8800` and `#ff8800` are one tone. Two come as a list, or in one text. */
const swatch = z
  .union([z.string().max(40), z.array(z.string().max(40)).max(2, TONES)], TONES)
  .transform((given, context) => {
    const typed = [given].flat().flatMap((text) => text.toLowerCase().match(/[^\s,;/#]+/g) ?? []);
    const isSound = typed.every((tone) => /^(?:[\da-f]{3}){1,2}$/.test(tone));
    if (!isSound || typed.length < 1 || typed.length > 2) context.addIssue(TONES);
    return typed.map((tone) => `#${tone.length === 3 ? tone.replace(/./g, "$&$&") : tone}`);
  });

const fields = z.object({ name: requiredLine(LIMITS.colorName), swatch });

export const newColor = fields.extend({ request_id: requestId.optional() });

export const colorChange = fields
  .extend({ retired: z.boolean("Must be true or false.") })
  .partial();

export const paletteColorSchema = z.object({
  id: z.string(),
  name: z.string(),
  swatch: z.array(z.string()).describe("One tone or two, as #rrggbb"),
  retired: z.boolean().describe("It is no longer printed. What is on the shelf still sells"),
  former_names: z.array(z.string()).describe("Orders keep them, and requests may still use them"),
}) satisfies z.ZodType<PaletteColor>;

export type NewColor = z.infer<typeof newColor>;
export type ColorChange = z.infer<typeof colorChange>;
