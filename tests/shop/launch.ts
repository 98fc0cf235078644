import { spawn, type ChildProcess } from "node:child_process";
import { appendFileSync, closeSync, mkdtempSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";

export type Env = Record<string, string | undefined>;

export const LAUNCHER = join(ROOT, "launcher/bin/lbl-shop.mjs");

/** A folder for one shop's data and log, inside the folder that the global set-up made. */
export function scratchFolder(): string {
  const run = process.env.TEST_RUN_DIR;
  if (!run) throw new Error("A test that needs a shop belongs under tests/, not beside the code.");
  return mkdtempSync(join(run, "shop-"));
}

export interface Launch {
  child: ChildProcess;
  /** The exit code, or null if a signal ended it. */
  exited: Promise<number | null>;
  /** Resolves once the shop serves; rejects with the log if the launcher ends first. */
  ready(): Promise<void>;
  logs(): string;
}

/**
 * Runs the real launcher in `folder`. It sees neither the developer's settings nor their `.env`,
 * so a test cannot reach a real database or mailbox, and it stops when this process ends.
 * A new demo gets no sample orders, unless `env` says otherwise.
 */
export function launch(args: string[], folder: string, env: Env = {}, launcher = LAUNCHER): Launch {
  const { PATH, HOME, TMPDIR } = process.env;
  const logFile = join(folder, "shop.log");
  appendFileSync(logFile, "");
  const log = openSync(logFile, "a");
  const child = spawn(process.execPath, [launcher, ...args], {
    cwd: folder,
    env: { PATH, HOME, TMPDIR, SAMPLE_ORDERS: "off", ...env },
    stdio: ["ignore", log, log, "ipc"],
    detached: true,
  });
  closeSync(log);

  const logs = () => readFileSync(logFile, "utf8");
  const exited = new Promise<number | null>((resolve) => child.once("exit", resolve));
  const isReady = new Promise<boolean>((resolve) => {
    child.once("message", () => resolve(true));
    child.once("exit", () => resolve(false));
  });
  async function ready() {
    if (!(await isReady)) throw new Error(`The shop did not start:\n${logs().slice(-8000)}`);
  }
  return { child, exited, ready, logs };
}
