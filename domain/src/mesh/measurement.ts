import { z } from "zod";
import { DOUBT_CODES } from "./doubts.ts";
import { QUALITIES } from "./quality.ts";

/** Raise it when a stored measurement could be wrong by today's rules: it is then made again. */
export const METHOD = 2;

export const ORIENTS = ["as-is", "auto"] as const;

export const millimetres = z.tuple([z.number(), z.number(), z.number()]);

export const rotationSchema = z.tuple([millimetres, millimetres, millimetres]);

export const slicedAsSchema = z.object({ grams: z.number(), minutes: z.number() });

const cost = z.object({ plastic_mm3: z.number(), seconds: z.number() });

/** All that pricing needs to know of one file printed one way: about 1 kB of JSON. */
export const measurementSchema = z.object({
  method: z.int(),
  /** Millimetres for each unit of the file, scale included. */
  factor: z.number(),
  quality: z.enum(QUALITIES),
  orient: z.enum(ORIENTS),
  rotation: rotationSchema.nullable(),
  /** The file states its unit, so the visitor's choice of one does not apply. */
  has_unit: z.boolean(),
  triangles: z.int(),
  files: z.int(),
  skipped_files: z.int(),
  doubts: z.array(z.enum(DOUBT_CODES)),
  filaments: z.int(),
  sliced_as: slicedAsSchema.nullable(),
  parts: z.int(),
  /** The area of the holes in its surface. */
  gap_mm2: z.number(),
  size_mm: millimetres,
  /** The smallest box that takes each part in turn, longest side first. */
  part_box_mm: millimetres,
  /** The same with each part as it stands: the footprint, longer side first, then the height. */
  standing_box_mm: millimetres,
  volume_mm3: z.number(),
  /** Half the upright surface, and how much of that is thinner than a line. */
  wall_mm2: z.number(),
  thin_wall_mm2: z.number(),
  /** False when the model was too much work to slice and was judged by its surface. */
  sliced: z.boolean(),
  /** From 0 to 100 percent, rising. */
  by_infill: z.array(cost.extend({ infill: z.number() })).min(2),
  support: cost,
});

export type SlicedAs = z.infer<typeof slicedAsSchema>;
export type Measurement = z.infer<typeof measurementSchema>;
