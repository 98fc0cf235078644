import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { deflateSync, inflateSync } from "node:zlib";
import { bodyOf, fileKind, measureModel, readModel } from "@lbl/domain/mesh/index";
import { packModel, unpackModel } from "@lbl/domain/mesh/packed-model";
import { shadingOf } from "@lbl/domain/mesh/picture/shading";
import { lay } from "@lbl/domain/mesh/pose/lay";
import type { Model } from "@lbl/domain/mesh/read/model";
import { readStep } from "@lbl/domain/mesh/read/step";
import { writeStl } from "@lbl/domain/mesh/write-stl";
import { isShopError } from "@lbl/domain/values/shop-error";
import type { Report, Result, Task } from "./protocol";

/** The measuring process. Its one argument is the most memory that it may take, in bytes. */

// Node's own limits cover the heap only, and meshes live outside it. This thread is never busy.
const WATCHDOG = `
  const { workerData: limit } = require("node:worker_threads");
  setInterval(() => process.memoryUsage.rss() > limit && process.kill(process.pid, "SIGKILL"), 50);`;

/** A larger mesh is made again each time, and does not swell the database. */
const MOST_KEPT_MESH_BYTES = 2 * 1024 ** 2;

/** Curves stray by at most 0.02% of the model's size and turn by at most 0.2 radians a step. */
const FINENESS = {
  linearUnit: "millimeter",
  linearDeflectionType: "bounding_box_ratio",
  linearDeflection: 0.0002,
  angularDeflection: 0.2,
};

const report = (news: Report): void => void process.send?.(news);

async function work(task: Task): Promise<void> {
  try {
    const { model, mesh } = await read(task);
    report(model ? { ...examine(model, task), mesh } : { measurement: null });
  } catch (error) {
    if (!isShopError(error)) throw error;
    report({ refusal: { code: error.code, message: error.message } });
  }
}

function examine(model: Model, { printing, draw, stlPath, laidAs }: Task): Result {
  if (stlPath) {
    const laid = laidAs && lay(bodyOf(model, laidAs.factor), laidAs.rotation).solid;
    writeFileSync(
      stlPath,
      writeStl(laid?.triangles.map((at) => at * laid.factor) ?? model.triangles),
    );
    return { measurement: null, hasStl: true };
  }
  const measurement = measureModel(model, printing);
  if (!draw || !measurement.triangles) return { measurement };
  const { solid } = lay(bodyOf(model, measurement.factor), measurement.rotation);
  return { measurement, picture: deflateSync(shadingOf(solid.triangles)).toString("base64") };
}

/** A function of its own, so that the file's bytes can be freed before the measuring. */
async function read({ path, packed }: Task): Promise<{ model: Model | null; mesh?: string }> {
  const bytes = readFileSync(path);
  const kind = packed ? "step" : fileKind(bytes);
  report({ kind });
  if (packed) return { model: unpackModel(inflateSync(bytes)) };
  if (kind !== "step") return { model: readModel(bytes) };

  // Optimising 7 MB of WebAssembly doubles the memory taken, for a file that is read once.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  const { default: loadOcct } = await import("occt-import-js");
  const occt = await loadOcct();
  const model = readStep(bytes, (step) => occt.ReadStepFile(step, FINENESS).meshes ?? []);
  const mesh = model && deflateSync(packModel(model));
  return mesh && mesh.length <= MOST_KEPT_MESH_BYTES
    ? { model, mesh: mesh.toString("base64") }
    : { model };
}

new Worker(WATCHDOG, { eval: true, workerData: Number(process.argv[2]) }).unref();
process.on("message", (task: Task) => void work(task)).on("disconnect", () => process.exit());
