// Times `npm start` in a fresh clone of the last commit and then again, and weighs the processes.
// With --here it skips the clone and the first start's install and builds. Linux only.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { familyOf } from "../shop/processes.ts";
import { megabytes } from "./memory.ts";

const PAGES = ["/", "/products", "/health", "/app"];

const scratch = mkdtempSync(join(tmpdir(), "start-bench-"));
const isHere = process.argv.includes("--here");
const cwd = isHere ? ROOT : join(scratch, "shop");
const env = { ...process.env, PORT: String(await freePort()), DATA_DIR: join(scratch, "data") };

async function measure(start: string) {
  const began = performance.now();
  const npm = spawn("npm", ["start"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(npm, "exit");
  try {
    await new Promise((resolve, reject) => {
      createInterface(npm.stdout).on(
        "line",
        (line) => line.includes("Dashboard:") && resolve(line),
      );
      npm.once("exit", () => reject(new Error("The shop did not start.")));
    });
    const seconds = Math.round((performance.now() - began) / 100) / 10;
    for (let round = 0; round < 25; round++) {
      for (const page of PAGES) await (await fetch(`http://127.0.0.1:${env.PORT}${page}`)).bytes();
    }
    const pids = familyOf(npm.pid!);
    return { start, seconds, pssMB: megabytes(pids, "Pss"), rssMB: megabytes(pids, "Rss") };
  } finally {
    npm.kill("SIGTERM");
    await exited;
  }
}

try {
  if (!isHere) execFileSync("git", ["clone", "--quiet", ROOT, cwd]);
  const rows = [];
  for (const start of ["first", "later", "later", "later"]) rows.push(await measure(start));
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
