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

export interface Preset extends Pick<Sample, "file" | "grams" | "print_seconds"> {
  preset: string;
}

/** Beside the models are the folders `step` and `faults`. */
export const samplePath = (file: string) => join(SAMPLES_FOLDER, file);

function listIn<Row>(file: string): Row[] {
  return existsSync(samplePath(file)) ? JSON.parse(readFileSync(samplePath(file), "utf8")) : [];
}

export const SAMPLES = listIn<Sample>("truth.json");
export const PRESETS = listIn<Preset>("presets.json");
export const TURNED = listIn<{ file: string; matrix: number[][] }>("turned.json");
export const STEP_SAMPLES = listIn<Sample>("../step/truth.json").map((sample) => ({
  ...sample,
  file: `../step/${sample.file}`,
}));

export const readSample = ({ file }: { file: string }) => readFileSync(samplePath(file));

export const errorOf = (estimated: number, actual: number) => Math.abs(estimated / actual - 1);

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}
