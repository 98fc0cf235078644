import { z } from "zod";
import { partRequest, quantity } from "../line/schemas.ts";
import { estimateSchema } from "../mesh/estimate.ts";
import { id, measure } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export const partsRequest = z.object({
  items: z
    .array(partRequest.extend({ quantity }))
    .min(1, "Add at least one part.")
    .max(LIMITS.partLines, `An order can have at most ${LIMITS.partLines} uploaded parts.`),
});

const pricedPartSchema = z.object({
  is_gone: z.boolean().describe("Its upload has expired"),
  estimate: estimateSchema.nullable(),
  unit_price: z.number().nullable(),
  doubt: z.string().nullable().describe("Why this part needs the owner's look"),
});

export const pricedPartsSchema = z.object({
  parts: z.array(pricedPartSchema).describe("In the items' order"),
  setup_fee: z.number().describe("The fee, and whatever brings the parts up to the minimum"),
  is_minimum: z.boolean(),
  total: z.number().describe("Of the parts that were measured"),
  larger: z
    .array(z.object({ times: z.int(), total: z.number() }))
    .describe("The total with every quantity multiplied"),
  instant: z.boolean(),
  limit: z.string().nullable().describe("Why the parts together need the owner's look"),
  expected_dispatch: z.iso.date(),
});

export const trialRequest = z.object({
  grams: measure(0.01, 100_000).nullish().describe("Of one unit, with its supports"),
  minutes: measure(0.1, 100_000)
    .nullish()
    .describe("For one unit. With neither, the entry is removed"),
});

const trialSchema = z.object({
  job_id: id,
  reference: z.string(),
  grams: z.number().nullable(),
  minutes: z.number().nullable(),
  estimated_grams: z.number(),
  estimated_minutes: z.number(),
});

export const comparisonSchema = z.object({
  grams_ratio: z.number().nullable().describe("Real over estimated, the median"),
  time_ratio: z.number().nullable().describe("The same, at today's calibration"),
  time_calibration: z.number().nullable().describe("The one that would fit"),
  trials: z.array(trialSchema).describe("The latest, newest first"),
});

export type PartsRequest = z.infer<typeof partsRequest>;
export type PricedParts = z.infer<typeof pricedPartsSchema>;
export type TrialRequest = z.infer<typeof trialRequest>;
export type Trial = z.infer<typeof trialSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
