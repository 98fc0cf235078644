import { z } from "zod";
import { customPrintId } from "../custom-print/schemas.ts";
import { absent, color, id, line, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { COLORS, type ColorSplit, findColor } from "../values/palette.ts";

const colorSplit = z
  .record(z.string(), wholeNumber(0, LIMITS.bundleUnits), "Give a count for each colour.")
  .transform((counts, context) => {
    const split: ColorSplit = {};
    for (const [name, count] of Object.entries(counts)) {
      const known = findColor(name);
      if (!known) context.addIssue(`Choose from ${COLORS.join(", ")}.`);
      else if (count > 0) split[known] = (split[known] ?? 0) + count;
    }
    return split;
  });

export const quantity = wholeNumber(1, LIMITS.lineQuantity);

/** A single unit takes `color`; a bundle takes `colors`, per pack. Either defaults. */
export const colorChoiceSchema = z.object({
  color: color.nullish().transform(absent).optional(),
  colors: colorSplit.nullish().transform(absent).optional(),
});

/** A private print needs its key. Its colour is the owner's choice. */
export const printChoiceSchema = z.object({
  custom_print_id: customPrintId,
  key: line(100).nullish().transform(absent).optional(),
});

export const itemSchema = z
  .object({
    variant_id: id.optional(),
    quantity,
    ...colorChoiceSchema.shape,
    ...printChoiceSchema.partial().shape,
  })
  .refine((item) => (item.variant_id === undefined) !== (item.custom_print_id === undefined), {
    path: ["variant_id"],
    error: "Give either a variant_id or a custom_print_id.",
  });

export const itemsSchema = z
  .array(itemSchema, "Required")
  .min(1, "Add at least one product.")
  .max(LIMITS.basketLines, `An order can have at most ${LIMITS.basketLines} lines.`);

export const lineSchema = z.object({
  title: z.string().describe("The product, and the bundle if it is one"),
  quantity: z.int(),
  unit_price: z.number(),
  total: z.number().describe("Before discounts"),
  image_url: z.string().nullable(),
  color: z.enum(COLORS).optional(),
  colors: z.partialRecord(z.enum(COLORS), z.int()).optional(),
});

export type Item = z.infer<typeof itemSchema>;
export type ColorChoice = z.infer<typeof colorChoiceSchema>;
export type Line = z.infer<typeof lineSchema>;
