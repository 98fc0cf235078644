import { readFileSync } from "node:fs";
import { ok } from "../builders/index.ts";
import { anUpload } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { readSample, SAMPLES } from "../models/samples.ts";
import { sphere } from "../models/shapes.ts";
import { familyOf } from "../shop/processes.ts";
import type { BenchShop } from "./bench-shop.ts";
import { heading, reportFigure, reportTiming } from "./report.ts";
import { timed, timingOf } from "./timing.ts";

const RUNS = 3;

function peakMegabytes(pid: number): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(/VmHWM:\s*(\d+)/.exec(status)![1]) / 1024;
}

/** From the first byte of the upload to the estimate. */
export async function benchModels(bench: BenchShop): Promise<void> {
  heading("A model of a million triangles (50 MB)");
  const million = binaryStl(sphere(50, 1_000_000));
  const uploads: number[] = [];
  const resizes: number[] = [];
  while (uploads.length < RUNS) {
    let id = "";
    uploads.push(await timed(async () => ({ id } = await anUpload(bench, "ball.stl", million))));
    resizes.push(await timed(() => ok(bench.store.get(`/store/uploads/${id}/estimate?scale=0.9`))));
  }
  const [, measurer] = familyOf(bench.shop.pids().backend);
  reportFigure("Upload to estimate, median", timingOf(uploads).median, " ms", { most: 3000 });
  reportFigure("At another scale, median", timingOf(resizes).median, " ms");
  reportFigure("The measuring process's peak", peakMegabytes(measurer), " MB", { most: 500 });

  heading(`${SAMPLES.length} sample models`);
  if (SAMPLES.length === 0) return console.log("  Skipped: SAMPLE_MODELS names no folder of them.");
  const times: number[] = [];
  for (const sample of SAMPLES) {
    times.push(await timed(() => anUpload(bench, sample.file, readSample(sample))));
  }
  reportTiming("Upload to estimate", timingOf(times));
  reportFigure("Median", timingOf(times).median, " ms", { most: 300 });
}
