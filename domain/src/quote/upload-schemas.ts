import { z } from "zod";
import { estimateSchema } from "../mesh/estimate.ts";
import { printOptions } from "../mesh/options.ts";
import { millimetres } from "../mesh/measurement.ts";
import { line } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export { printOptions as estimateQuery } from "../mesh/options.ts";

export const FILE_KIND_NAMES = ["stl", "obj", "3mf", "zip", "step", "pdf", "jpeg", "png"] as const;

const estimate = estimateSchema.nullable().describe("Null for a file that was not measured");

const uploadSchema = z.object({
  id: z.string().describe("A secret: it opens the file"),
  name: z.string(),
  bytes: z.int(),
  kind: z.enum(FILE_KIND_NAMES).describe("Judged by content"),
  url: z.string().describe("Downloads the file, with no key"),
  picture_url: z.string().nullable().describe("A small picture. Null for a file with no model"),
  has_unit: z.boolean().describe("The file states its unit, so the choice of one is ignored"),
  estimate,
});

export const uploadAnswer = z.object({ upload: uploadSchema });

export const pictureQuery = z.object({
  color: line(LIMITS.name).optional().describe("A name in the palette. Any other gives grey"),
});

export const meshQuery = printOptions.pick({
  orient: true,
  quality: true,
  scale: true,
  unit: true,
});

export const estimateAnswer = z.object({ estimate });

/** `GET /store/estimator`: what a form needs to offer the choices. The rates stay with the owner. */
export const estimatorSchema = z.object({
  materials: z.array(z.string()).describe("The first is the default"),
  colors: z
    .record(z.string(), z.array(z.string()))
    .describe("Those that each material can be had in now"),
  instant_orders: z.boolean(),
  variant_id: z.string().describe("For a line of Medusa's own cart, whose metadata is the item"),
  bed_mm: millimetres,
  minimum_price: z.number(),
});

export type Upload = z.infer<typeof uploadSchema>;
export type Estimator = z.infer<typeof estimatorSchema>;
