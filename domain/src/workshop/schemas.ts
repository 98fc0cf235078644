import { z } from "zod";
import { color, id, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { COLORS } from "../values/palette.ts";
import { MARK_KINDS } from "./jobs.ts";

export const markRequest = z.object({
  line_id: id,
  color: color.nullable().default(null),
  kind: z.enum(MARK_KINDS, `Choose one of ${MARK_KINDS.join(", ")}.`),
  units: wholeNumber(1, LIMITS.lineQuantity * LIMITS.bundleUnits).default(1),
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
  reference: z.string(),
  customer_name: z.string(),
  notes: z.string().nullable(),
  due: z.iso.date(),
  line_id: z.string(),
  title: z.string(),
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
