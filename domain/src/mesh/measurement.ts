import { z } from "zod";

export const millimetres = z.tuple([z.number(), z.number(), z.number()]);

const cost = z.object({ plastic_mm3: z.number(), seconds: z.number() });

/** All that pricing needs to know of one file at one size: under 1 kB of JSON. */
export const measurementSchema = z.object({
  /** Millimetres for each unit of the file, scale included. */
  factor: z.number(),
  /** The file states its unit, so the visitor's choice of one does not apply. */
  has_unit: z.boolean(),
  triangles: z.int(),
  files: z.int(),
  skipped_files: z.int(),
  parts: z.int(),
  open_edges: z.int(),
  size_mm: millimetres,
  /** The smallest box that takes each part in turn, longest side first. */
  part_box_mm: millimetres,
  volume_mm3: z.number(),
  /** False when the model was too much work to slice and was judged by its surface. */
  sliced: z.boolean(),
  /** From 0 to 100 percent, rising. */
  by_infill: z.array(cost.extend({ infill: z.number() })).min(2),
  support: cost,
});

export type Measurement = z.infer<typeof measurementSchema>;
