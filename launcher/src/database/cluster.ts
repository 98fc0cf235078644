import type { ChildProcess, SpawnOptions } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, run, signalProcess, spawnTied } from "../../bootstrap/child.mjs";
import { describeProcess } from "../../bootstrap/process-info.mjs";
import { Refusal, say } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { LOOPBACK } from "../ports.ts";
import type { Program } from "../service.ts";
import { postgresAccount } from "./account.ts";

export const DATABASE_USER = "shop";

const SERVER_SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: "",
  shared_buffers: "32MB",
  max_wal_size: "256MB",
  max_logical_replication_workers: 0,
  // Compiling a query costs more than any of this shop's queries take, and loads LLVM.
  jit: "off",
  // Shared memory in the cluster's own files leaves nothing behind after kill -9.
  dynamic_shared_memory_type: "mmap",
  // Failed statements hold shoppers' details, and Medusa reports the failures that matter.
  log_min_messages: "fatal",
  log_min_error_statement: "panic",
  log_checkpoints: "off",
};

/** The major version that made the cluster, if there is one. */
export function majorOfCluster(folder: string): number | undefined {
  if (!fs.existsSync(folder)) return undefined;
  try {
    return Number(fs.readFileSync(join(folder, "PG_VERSION"), "utf8"));
  } catch (cause) {
    throw new Refusal(`${folder} is not a database that this user can open.`, { cause });
  }
}

/**
 * Calls `start` with a path to the folder and the options that one of PostgreSQL's programs needs.
 * Under root the program runs as another user, who may not be able to enter the folders above this
 * one. So it inherits the folder already open, and reaches it through /proc.
 */
function inCluster<T>(folder: string, start: (path: string, options: SpawnOptions) => T): T {
  const account = postgresAccount();
  const options: SpawnOptions = { cwd: "/", env: { PATH: "/usr/bin:/bin", LC_ALL: "C" } };
  if (!account) return start(folder, options);

  if (fs.statSync(folder).uid !== account.uid) {
    // The folder itself goes last, as the sign that the rest is done.
    for (const name of [...fs.readdirSync(folder, { recursive: true, encoding: "utf8" }), "."]) {
      fs.lchownSync(join(folder, name), account.uid, account.gid);
    }
  }
  const descriptor = fs.openSync(folder, "r");
  try {
    const path = process.platform === "linux" ? "/proc/self/fd/3" : folder;
    return start(path, { ...options, ...account, stdio: ["ignore", "pipe", "pipe", descriptor] });
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Made under another name and then renamed, so that a cluster which exists is whole. */
export async function createCluster(bin: string, folder: string, password: string): Promise<void> {
  say("Creating the database…");
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  fs.mkdirSync(draft, { mode: 0o700 });
  fs.writeFileSync(join(draft, "password"), password, { mode: 0o600 });
  await inCluster(draft, (path, options) => {
    const args = [
      `--pgdata=${path}/cluster`,
      `--pwfile=${path}/password`,
      `--username=${DATABASE_USER}`,
      "--auth=scram-sha-256",
      "--encoding=UTF8",
      `--locale=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
    ];
    return run("Creating the database", join(bin, "initdb"), args, options);
  });
  fs.renameSync(join(draft, "cluster"), folder);
  fs.rmSync(draft, { recursive: true });
}

/** Shows in the server's command line, and tells this folder's server from a copy's. */
const nameOf = (folder: string): string => `lbl-shop-${fs.statSync(folder).ino}-db`;

function readPidFile(folder: string): { pid: number; status: string } | null {
  try {
    const lines = fs.readFileSync(join(folder, "postmaster.pid"), "utf8").split("\n");
    return { pid: Number(lines[0]), status: lines[7]?.trim() ?? "" };
  } catch {
    return null;
  }
}

/** After kill -9 the last server may still be running, and its pid file may name a stranger. */
async function clearLastServer(folder: string): Promise<void> {
  const last = readPidFile(folder);
  if (!last) return;
  const isOurs = (pid: number): boolean =>
    describeProcess(pid)?.command.includes(nameOf(folder)) ?? false;
  if (isOurs(last.pid)) signalProcess(last.pid, "SIGINT");
  // Its workers carry the name too, and none may be writing when the next server starts.
  const pids = process.platform === "linux" ? fs.readdirSync("/proc").map(Number) : [last.pid];
  const deadline = Date.now() + 60_000;
  for (let left = pids.filter(isOurs); left.length > 0; left = left.filter(isOurs)) {
    if (Date.now() > deadline) {
      throw new Refusal(`The last start's PostgreSQL will not stop. End process ${left[0]}.`);
    }
    await sleep(100, undefined, { signal: stopping });
  }
  fs.rmSync(join(folder, "postmaster.pid"), { force: true });
}

export function postgresServer(bin: string, folder: string, port: number): Program {
  const settings = Object.entries({ cluster_name: nameOf(folder), port, ...SERVER_SETTINGS });
  const args = settings.flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  return {
    title: "PostgreSQL",
    // Its "fast" shutdown, which does not wait for clients to leave.
    stopSignal: "SIGINT",
    async launch() {
      await clearLastServer(folder);
      // A copy may have lost the permissions that PostgreSQL insists on.
      fs.chmodSync(folder, 0o700);
      const child = inCluster(folder, (path, options) =>
        spawnTied(join(bin, "postgres"), ["-D", path, ...args], options, "SIGINT"),
      );
      relayTrouble(child);
      return child;
    },
    async ready(child) {
      while (readPidFile(folder)?.status !== "ready") {
        if (!isRunning(child)) return new Promise(() => {});
        await sleep(50);
      }
      return undefined;
    },
  };
}

/** Passes on what PostgreSQL says, but for the connections that it drops at every stop. */
function relayTrouble(child: ChildProcess): void {
  child.stdout?.resume();
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    for (const line of text.split("\n")) {
      const isRoutine = /^$|administrator command|database system is (shutting|starting)/;
      if (!isRoutine.test(line)) console.error(`PostgreSQL: ${line}`);
    }
  });
}
