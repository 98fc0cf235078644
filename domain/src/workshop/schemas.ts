import { z } from "zod";
import { partSchema } from "../line/making.ts";
import { answerSchema } from "../line/schemas.ts";
import {
  amount,
  color,
  colorName,
  id,
  measure,
  requestId,
  requiredLine,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { MARK_KINDS } from "./jobs.ts";

export const markRequest = z.object({
  line_id: id,
  color: color.nullable().default(null),
  kind: z.enum(MARK_KINDS, `Choose one of ${MARK_KINDS.join(", ")}.`),
  units: wholeNumber(1, LIMITS.lineQuantity ** 2).default(1),
  revision: wholeNumber(0, 1_000_000).describe("The job's, as it was shown"),
});

export const stockMarkRequest = markRequest.pick({ units: true, revision: true }).extend({
  kind: markRequest.shape.kind.exclude(
    ["shelved"],
    "Choose one of started, printed, failed, undone.",
  ),
});

export const stockJobRequest = z.object({
  request_id: requestId.optional(),
  variant_id: id.describe("Of a product or a size that has a shelf"),
  color: color.nullish(),
  units: wholeNumber(1, LIMITS.lineQuantity),
});

/** One colour of one size. */
export const shelfCountSchema = z.object({
  product_id: z.string(),
  variant_id: z.string(),
  title: z.string(),
  color: colorName.nullable(),
  stock: z.int(),
  queued: z.int().describe("Units that are still to be printed for it"),
});

const SPOOL_GRAMS = 1000;
const grams = measure(0, 1_000_000);
const spool = { material: requiredLine(LIMITS.name), color };

export const filamentRequest = z.object({
  ...spool,
  grams: grams.describe("On hand"),
  price_per_kg: amount.nullish().describe("Left out, it stays as it is"),
});

export const spoolRequest = z.object({
  request_id: requestId.optional(),
  ...spool,
  grams: grams.default(SPOOL_GRAMS),
});

export const filamentSchema = z.object({
  id: z.string(),
  material: z.string(),
  color: colorName,
  grams: z.number().describe("On hand"),
  queued_grams: z
    .number()
    .describe("What the print queue still needs, as far as weights are known"),
  price_per_kg: z.number().nullable(),
});

const modelFileSchema = z.object({
  name: z.string(),
  url: z.string(),
  is_expired: z.boolean().optional().describe("It has been erased, as its days were up"),
});

/** Where an order's line came from. */
export const lineSourceSchema = z.object({
  line_id: z.string(),
  print_exists: z.boolean().describe("It is a custom print that has not been deleted"),
  quote_id: z.string().nullable(),
  files: z.array(modelFileSchema),
});

const queueJobSchema = z.object({
  id: z.string(),
  reference: z.string().nullable().describe("Null for a job that prints for stock"),
  customer_name: z.string(),
  notes: z.string().nullable(),
  due: z.iso.date().nullable().describe("The day of dispatch that the buyer was promised"),
  expected: z.iso
    .date()
    .nullable()
    .describe("Later than due when the queue puts that promise at risk"),
  line_id: z.string().nullable(),
  title: z.string(),
  answers: z.array(answerSchema),
  part: z.string().nullable().describe("Its file's name, when it is a part of a quoted print"),
  settings: partSchema.shape.settings,
  details: z.string().describe("The settings in words"),
  image_url: z.string().nullable(),
  custom_print_id: z.int().nullable(),
  color: colorName.nullable(),
  material: z.string(),
  grams: z.number().nullable().describe("For one unit"),
  minutes: z.number().nullable().describe("For one unit"),
  files: z.array(modelFileSchema),
  units: z.int(),
  done: z.int().describe("Printed, or taken from the shelf"),
  shelved: z.int(),
  failed: z.int(),
  started: z.boolean(),
  revision: z.int(),
  can_undo: z.boolean(),
});

/** Its figures are for what is still to print. */
const filamentGroupSchema = z.object({
  color: colorName.nullable(),
  material: z.string(),
  due: z.iso.date().nullable().describe("Null when nothing is left for an order"),
  units: z.int(),
  grams: z.number(),
  minutes: z.number(),
  grams_on_hand: z.number().nullable().describe("Null unless this filament is counted"),
  grams_short: z.number().describe("What the whole queue needs beyond that"),
  all_grams_known: z.boolean(),
  all_minutes_known: z.boolean(),
  jobs: z.array(queueJobSchema),
});

export const printQueueSchema = z.object({
  date: z.iso.date(),
  order_count: z.int(),
  orders_shown: z.int().describe("The most urgent ones"),
  colors_out: z.array(colorName),
  groups: z.array(filamentGroupSchema),
});

export type MarkRequest = z.infer<typeof markRequest>;
export type StockMarkRequest = z.infer<typeof stockMarkRequest>;
export type StockJobRequest = z.infer<typeof stockJobRequest>;
export type ShelfCount = z.infer<typeof shelfCountSchema>;
export type FilamentRequest = z.infer<typeof filamentRequest>;
export type SpoolRequest = z.infer<typeof spoolRequest>;
export type CountedFilament = z.infer<typeof filamentSchema>;
export type ModelFile = z.infer<typeof modelFileSchema>;
export type LineSource = z.infer<typeof lineSourceSchema>;
export type QueueJob = z.infer<typeof queueJobSchema>;
export type FilamentGroup = z.infer<typeof filamentGroupSchema>;
export type PrintQueue = z.infer<typeof printQueueSchema>;
