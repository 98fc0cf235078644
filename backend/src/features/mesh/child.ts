import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { fileKind, measureModel, readModel } from "@lbl/domain/mesh/index";
import { isShopError } from "@lbl/domain/values/shop-error";
import type { Report, Task } from "./protocol";

/** The measuring process. Its one argument is the most memory that it may take, in bytes. */

// Node's own limits cover the heap only, and meshes live outside it. This thread is never busy.
const WATCHDOG = `
  const { workerData: limit } = require("node:worker_threads");
  setInterval(() => process.memoryUsage.rss() > limit && process.kill(process.pid, "SIGKILL"), 50);`;

const report = (news: Report): void => void process.send?.(news);

function measure({ path, sizing }: Task): void {
  try {
    const model = read(path);
    report({ measurement: model && measureModel(model, sizing) });
  } catch (error) {
    if (!isShopError(error)) throw error;
    report({ refusal: { code: error.code, message: error.message } });
  }
}

/** A function of its own, so that the file's bytes can be freed before the measuring. */
function read(path: string): ReturnType<typeof readModel> {
  const bytes = readFileSync(path);
  report({ kind: fileKind(bytes) });
  return readModel(bytes);
}

new Worker(WATCHDOG, { eval: true, workerData: Number(process.argv[2]) }).unref();
process.on("message", measure).on("disconnect", () => process.exit());
