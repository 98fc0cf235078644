import { z } from "zod";
import { givenAnswers } from "../catalog/questions.ts";
import { customPrintId } from "../custom-print/schemas.ts";
import { printOptions } from "../mesh/options.ts";
import { QUALITIES } from "../mesh/quality.ts";
import {
  absent,
  amount,
  color,
  colorName,
  id,
  line,
  requiredLine,
  storable,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

const colorSplit = z
  .record(z.string(), wholeNumber(0, LIMITS.bundleUnits), "Give a count for each colour.")
  .refine(
    (split) => Object.keys(split).length <= LIMITS.colors,
    `Name at most ${LIMITS.colors} colours.`,
  );

/** Nothing in it is tidied. One character, as people count them, can take a dozen places in a string. */
const answer = storable(LIMITS.answer * 12).regex(
  /^[\P{Cc}\t\r\n]*$/u,
  "Contains a character that cannot be printed.",
);

const answers = z
  .record(id, answer.nullable(), "Give each answer under its question's id.")
  .refine((given) => Object.keys(given).length <= LIMITS.questions * 2, "Too many answers.")
  .transform(givenAnswers);

export const quantity = wholeNumber(1, LIMITS.lineQuantity);

/** What a buyer may choose about a line, as they send it. */
export const choiceRequest = z.object({
  // A single unit takes `color`; a bundle takes `colors`, per pack. Either defaults.
  color: color.nullish().transform(absent).optional(),
  colors: colorSplit.nullish().transform(absent).optional(),
  answers: answers
    .nullish()
    .transform(absent)
    .optional()
    .describe("By each question's id: the text, the choice, or the id of an uploaded picture"),
});

const { material, quality, infill, scale, unit } = printOptions.shape;

/** An uploaded model, and how it is to be printed. It is priced as it is best turned. */
export const partRequest = z.object({
  upload_id: id,
  color: choiceRequest.shape.color,
  material,
  quality,
  infill,
  scale,
  unit,
});

/** On an item, where they have no defaults: most items are no upload. */
const partFields = {
  upload_id: id.optional().describe("With a color, and any of the five that follow"),
  material,
  quality: quality.optional(),
  infill,
  scale: scale.optional(),
  unit: unit.optional(),
};

export const answerSchema = z.object({
  label: z.string(),
  value: z.string().describe("As it was typed. For a picture, the name of its file"),
});

/** The same once it has been checked, as it is kept. */
export const choiceSchema = z.object({
  color: colorName.optional(),
  colors: z.record(z.string(), z.int()).optional(),
  answers: z
    .array(answerSchema.extend({ id: z.string(), upload_id: z.string().optional() }))
    .optional(),
  // An uploaded part has all of these.
  material: z.string().optional(),
  quality: z.enum(QUALITIES).optional(),
  infill: z.number().optional(),
  scale: z.number().optional(),
  unit: z.enum(["mm", "cm", "inch", "m"]).optional(),
});

/** A private print needs its key. Its colour is the owner's choice. */
export const printRequest = z.object({
  custom_print_id: customPrintId,
  key: line(100).nullish().transform(absent).optional(),
});

const thingsNamed = (
  item: Partial<Record<"variant_id" | "custom_print_id" | "upload_id", unknown>>,
): number => [item.variant_id, item.custom_print_id, item.upload_id].filter(Boolean).length;

export const itemSchema = z
  .object({
    variant_id: id.optional(),
    quantity,
    ...choiceRequest.shape,
    ...printRequest.partial().shape,
    ...partFields,
  })
  .refine((item) => thingsNamed(item) === 1, {
    path: ["variant_id"],
    error: "Give one of a variant_id, a custom_print_id or an upload_id.",
  });

export function listOfItems<Schema extends z.ZodType>(item: Schema): z.ZodArray<Schema> {
  return z
    .array(item, "Required")
    .min(1, "Add at least one product.")
    .max(LIMITS.basketLines, `An order can have at most ${LIMITS.basketLines} lines.`);
}

export const itemsSchema = listOfItems(itemSchema);

/** What the owner may add to an order: any item at any price, or a line in their own words. */
export const ownerItemFields = z.object({
  ...itemSchema.shape,
  unit_price: amount.optional().describe("Today's price if left out"),
  title: requiredLine(LIMITS.title)
    .optional()
    .describe("For a line in your own words, or in place of an upload's name"),
  to_print: z.boolean("Must be true or false.").optional().describe("False: such a line is no job"),
});

export type OwnerItem = z.infer<typeof ownerItemFields>;

export function checkOwnerItem(item: OwnerItem, context: z.RefinementCtx): void {
  const refuse = (field: keyof OwnerItem, message: string): void =>
    context.addIssue({ code: "custom", path: [field], message });
  const named = thingsNamed(item);
  if (named > 1 || (named === 0 && !item.title)) {
    refuse("variant_id", "Give one of a variant_id, a custom_print_id, an upload_id or a title.");
  } else if (named === 0 && item.unit_price === undefined) {
    refuse("unit_price", "A line in your own words needs a price.");
  }
}

/** A line as the API shows it: with no ids, and its choice among its own fields. */
export const shownLineSchema = z.object({
  title: z.string().describe("The product, with its size and bundle"),
  quantity: z.int(),
  unit_price: z.number(),
  total: z.number().describe("Before discounts"),
  image_url: z.string().nullable(),
  ...choiceSchema.shape,
  answers: z.array(answerSchema).describe("Empty for whoever has only the order's reference"),
});

export type Item = z.infer<typeof itemSchema>;
export type ChoiceRequest = Omit<
  Item,
  "variant_id" | "custom_print_id" | "key" | "upload_id" | "quantity"
>;
export type Answer = z.infer<typeof answerSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type ShownLine = z.infer<typeof shownLineSchema>;
