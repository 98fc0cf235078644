import { z } from "zod";
import { partSchema } from "../line/making.ts";
import { color, id, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { COLORS } from "../values/palette.ts";
import { MARK_KINDS } from "./jobs.ts";

export const markRequest = z.object({
  line_id: id,
  color: color.nullable().default(null),
  kind: z.enum(MARK_KINDS, `Choose one of ${MARK_KINDS.join(", ")}.`),
  units: wholeNumber(1, LIMITS.lineQuantity ** 2).default(1),
  revision: wholeNumber(0, 1_000_000).describe("The job's, as it was shown"),
});

const modelFileSchema = z.object({ name: z.string(), url: z.string() });

/** Where an order's line came from. */
export const lineSourceSchema = z.object({
  line_id: z.string(),
  print_exists: z.boolean().describe("It is a custom print that has not been deleted"),
  quote_id: z.string().nullable(),
  files: z.array(modelFileSchema),
});

const queueJobSchema = z.object({
  id: z.string(),
  reference: z.string(),
  customer_name: z.string(),
  notes: z.string().nullable(),
  due: z.iso.date().describe("The day of dispatch that the buyer was promised"),
  expected: z.iso.date().describe("Later than due when the queue puts that promise at risk"),
  line_id: z.string(),
  title: z.string(),
  part: z.string().nullable().describe("Its file's name, when it is a part of a quoted print"),
  settings: partSchema.shape.settings,
  details: z.string().describe("The settings in words"),
  image_url: z.string().nullable(),
  custom_print_id: z.int().nullable(),
  color: z.enum(COLORS).nullable(),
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
  color: z.enum(COLORS).nullable(),
  material: z.string(),
  due: z.iso.date().nullable().describe("Null when nothing is left"),
  units: z.int(),
  grams: z.number(),
  minutes: z.number(),
  all_grams_known: z.boolean(),
  all_minutes_known: z.boolean(),
  jobs: z.array(queueJobSchema),
});

export const printQueueSchema = z.object({
  date: z.iso.date(),
  order_count: z.int(),
  orders_shown: z.int().describe("The most urgent ones"),
  colors_out: z.array(z.enum(COLORS)),
  groups: z.array(filamentGroupSchema),
});

export type MarkRequest = z.infer<typeof markRequest>;
export type ModelFile = z.infer<typeof modelFileSchema>;
export type LineSource = z.infer<typeof lineSourceSchema>;
export type QueueJob = z.infer<typeof queueJobSchema>;
export type FilamentGroup = z.infer<typeof filamentGroupSchema>;
export type PrintQueue = z.infer<typeof printQueueSchema>;
