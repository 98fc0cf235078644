/** Real models with PrusaSlicer's figures for them. Many are copyleft, so none is committed. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SAMPLES_FOLDER =
  process.env.SAMPLE_MODELS ?? join(import.meta.dirname, "../../../shared/data/models");

export interface Sample {
  file: string;
  triangles: number;
  bbox_mm: number[];
  volume_mm3: number;
  grams: number;
  grams_with_supports?: number;
  print_seconds: number;
}

const truth = join(SAMPLES_FOLDER, "truth.json");

export const SAMPLES: Sample[] = existsSync(truth) ? JSON.parse(readFileSync(truth, "utf8")) : [];

export const readSample = ({ file }: Sample) => readFileSync(join(SAMPLES_FOLDER, file));

export const errorOf = (estimated: number, actual: number) => Math.abs(estimated / actual - 1);

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}
