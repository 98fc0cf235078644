/** The estimator's accuracy, speed and memory: `node tests/bench/estimator.ts`. */
import { execFileSync, fork } from "node:child_process";
import { on } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import {
  DEFAULT_ESTIMATOR_SETTINGS,
  estimatePrint,
  measureModel,
  printOptions,
  readModel,
} from "../../domain/src/mesh/index.ts";
import { qualityErrors, supportedPriceErrors, turnedPriceErrors } from "../models/estimates.ts";
import { childScript } from "../models/measuring-process.ts";
import { binaryStl, meshObject, modelXml, obj, threeMf } from "../models/files.ts";
import {
  errorOf,
  percentile,
  readSample,
  samplePath,
  SAMPLES,
  SAMPLES_FOLDER,
  STEP_SAMPLES,
} from "../models/samples.ts";
import { type Shape, sphere } from "../models/shapes.ts";

function timedEstimate(bytes: Uint8Array, orient = "as-is") {
  const options = printOptions.parse({ orient });
  const start = performance.now();
  const measurement = measureModel(readModel(bytes)!, options);
  const estimate = estimatePrint(measurement, options, DEFAULT_ESTIMATOR_SETTINGS);
  return { measurement, estimate, ms: Math.round(performance.now() - start) };
}

function spreadOf(figures: number[]) {
  const values = figures.filter(Number.isFinite);
  const [median, p90, worst] = [50, 90, 100].map((rank) =>
    Number(percentile(values, rank)?.toFixed(2)),
  );
  return { models: values.length, median, p90, worst };
}

function reportSamples() {
  if (SAMPLES.length === 0) return console.log(`Skipped the samples: none in ${SAMPLES_FOLDER}.`);
  const runs = SAMPLES.map((sample) => ({ sample, ...timedEstimate(readSample(sample)) }));
  const spread = (pick: (run: (typeof runs)[0]) => number) => spreadOf(runs.map(pick));
  const percents = (shares: number[]) => spreadOf(shares.map((share) => share * 100));
  const qualities = ["draft", "fine", "strong"].flatMap((quality) => {
    const errors = qualityErrors(quality);
    return ["grams", "time"].map((figure) => [
      `${quality}: ${figure} error, %`,
      percents(errors.map((error) => error[figure])),
    ]);
  });
  console.table({
    "size error, mm": spread(({ estimate, sample }) =>
      Math.max(...estimate.size_mm.map((side, axis) => Math.abs(side - sample.bbox_mm[axis]))),
    ),
    "grams error, %": spread(({ estimate, sample }) => 100 * errorOf(estimate.grams, sample.grams)),
    "with supports, %": spread(
      ({ estimate, sample }) =>
        100 * errorOf(estimate.grams + estimate.support_grams, sample.grams_with_supports ?? NaN),
    ),
    "time error, %": spread(
      ({ estimate, sample }) => 100 * errorOf(estimate.minutes * 60, sample.print_seconds),
    ),
    "read and measure, ms": spread(({ ms }) => ms),
    "with orientation, ms": spread(({ sample }) => timedEstimate(readSample(sample), "auto").ms),
    "price with supports, error %": percents(supportedPriceErrors()),
    "price when turned, error %": percents(turnedPriceErrors()),
    ...Object.fromEntries(qualities),
  });
}

/** Each in a new measuring process, whose start is in the time. */
async function reportSteps() {
  const folder = mkdtempSync(join(tmpdir(), "estimator-"));
  const rows = [];
  for (const { file, bbox_mm, volume_mm3 } of STEP_SAMPLES) {
    const start = performance.now();
    const child = fork(childScript(folder), [String(1024 ** 3)]);
    child.send({ path: samplePath(file) });
    for await (const [{ kind, measurement }] of on(child, "message", { close: ["exit"] })) {
      if (kind) continue;
      const misses = measurement.size_mm.map((side, axis) => Math.abs(side - bbox_mm[axis]));
      rows.push({
        file,
        size_error_mm: Math.max(...misses).toFixed(3),
        volume_error_percent: (100 * errorOf(measurement.volume_mm3, volume_mm3)).toFixed(2),
        doubts: measurement.doubts.join(),
        ms: Math.round(performance.now() - start),
        peak_mb: process.platform === "linux" ? peakMegabytes(child.pid) : undefined,
      });
      child.disconnect();
    }
  }
  rmSync(folder, { recursive: true });
  console.table(rows);
}

/** Each file is measured in a new process, so that its time is cold and its peak memory is its own. */
function reportSpheres() {
  const cases: [string, number, (shape: Shape) => string | Uint8Array, string?][] = [
    ["STL", 250_000, binaryStl],
    ["STL", 500_000, binaryStl],
    ["STL", 1_000_000, binaryStl],
    ["STL", 2_000_000, binaryStl],
    ["STL", 1_000_000, binaryStl, "auto"],
    ["OBJ", 1_000_000, obj],
    ["3MF", 1_000_000, (shape) => threeMf(modelXml(meshObject(1, shape)))],
  ];
  const folder = mkdtempSync(join(tmpdir(), "estimator-"));
  const file = join(folder, "sphere");
  try {
    console.table(
      cases.map(([format, triangles, write, orient = "as-is"]) => {
        writeFileSync(file, write(sphere(50, triangles)));
        const output = execFileSync(process.execPath, [import.meta.filename, file, orient]);
        return { format, orient, ...JSON.parse(output.toString()) };
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** On Linux, the usual figure for peak memory counts the parent's too. */
function peakMegabytes(pid = process.pid) {
  const own =
    process.platform === "linux" &&
    /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return Math.round((own ? Number(own[1]) : process.resourceUsage().maxRSS) / 1024);
}

if (process.argv[2]) {
  const { measurement, ms } = timedEstimate(readFileSync(process.argv[2]), process.argv[3]);
  const { triangles, sliced } = measurement;
  console.log(JSON.stringify({ triangles, sliced, ms, peak_mb: peakMegabytes() }));
} else {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
  reportSamples();
  await reportSteps();
  reportSpheres();
}
