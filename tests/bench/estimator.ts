/** The estimator's accuracy, speed and memory: `node tests/bench/estimator.ts`. */
import { execFileSync } from "node:child_process";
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
import { binaryStl, meshObject, modelXml, obj, threeMf } from "../models/files.ts";
import { errorOf, percentile, readSample, SAMPLES, SAMPLES_FOLDER } from "../models/samples.ts";
import { type Shape, sphere } from "../models/shapes.ts";

function timedEstimate(bytes: Uint8Array) {
  const start = performance.now();
  const measurement = measureModel(readModel(bytes)!);
  const estimate = estimatePrint(measurement, printOptions.parse({}), DEFAULT_ESTIMATOR_SETTINGS);
  return { measurement, estimate, ms: Math.round(performance.now() - start) };
}

function reportSamples() {
  if (SAMPLES.length === 0) return console.log(`Skipped the samples: none in ${SAMPLES_FOLDER}.`);
  const runs = SAMPLES.map((sample) => ({ sample, ...timedEstimate(readSample(sample)) }));
  const spread = (pick: (run: (typeof runs)[0]) => number) => {
    const values = runs.map(pick).filter(Number.isFinite);
    const [median, p90, worst] = [50, 90, 100].map((rank) =>
      Number(percentile(values, rank)?.toFixed(2)),
    );
    return { models: values.length, median, p90, worst };
  };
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
  });
}

/** Each file is measured in a new process, so that its time is cold and its peak memory is its own. */
function reportSpheres() {
  const cases: [string, number, (shape: Shape) => string | Uint8Array][] = [
    ["STL", 250_000, binaryStl],
    ["STL", 500_000, binaryStl],
    ["STL", 1_000_000, binaryStl],
    ["STL", 2_000_000, binaryStl],
    ["OBJ", 1_000_000, obj],
    ["3MF", 1_000_000, (shape) => threeMf(modelXml(meshObject(1, shape)))],
  ];
  const folder = mkdtempSync(join(tmpdir(), "estimator-"));
  const file = join(folder, "sphere");
  try {
    console.table(
      cases.map(([format, triangles, write]) => {
        writeFileSync(file, write(sphere(50, triangles)));
        const output = execFileSync(process.execPath, [import.meta.filename, file]);
        return { format, ...JSON.parse(output.toString()) };
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** On Linux, the usual figure for peak memory counts the parent's too. */
function peakMegabytes() {
  const own =
    process.platform === "linux" &&
    /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  return Math.round((own ? Number(own[1]) : process.resourceUsage().maxRSS) / 1024);
}

if (process.argv[2]) {
  const { measurement, ms } = timedEstimate(readFileSync(process.argv[2]));
  const { triangles, sliced } = measurement;
  console.log(JSON.stringify({ triangles, sliced, ms, peak_mb: peakMegabytes() }));
} else {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
  reportSamples();
  reportSpheres();
}
