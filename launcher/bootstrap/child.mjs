import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "./paths.mjs";
import { Refusal } from "./report.mjs";
import { stopping } from "./stop.mjs";

/** @import { ChildProcess, SpawnOptions } from "node:child_process" */

/**
 * Starts a program that cannot outlive this process. It gets its own process group, so that Ctrl-C
 * reaches the launcher alone, which then stops things in order. A tiny shell waits on a pipe from
 * us and signals the group if the pipe breaks, which covers a `kill -9` of the launcher.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @param {NodeJS.Signals} [stopSignal]
 * @returns {ChildProcess}
 */
export function spawnTied(program, args, options, stopSignal = "SIGTERM") {
  const child = spawn(program, args, { ...options, detached: true });
  if (child.pid === undefined) return child;
  const script = `read -r _ || kill -s ${stopSignal.slice("SIG".length)} -- -${child.pid}`;
  const guard = spawn("/bin/sh", ["-c", script], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  guard.stdin.on("error", () => {});
  child.once("exit", () => guard.stdin.end("\n"));
  return child;
}

/**
 * @param {ChildProcess} child
 * @returns {boolean}
 */
export function isRunning(child) {
  return child.pid !== undefined && child.exitCode === null && child.signalCode === null;
}

/**
 * Asks a child of `spawnTied` to stop, and kills it if it has not within the grace period.
 *
 * @param {ChildProcess} child
 * @param {NodeJS.Signals} [signal]
 * @param {number} [graceMs]
 * @returns {Promise<void>}
 */
export async function endChild(child, signal = "SIGTERM", graceMs = 20_000) {
  if (!isRunning(child)) return;
  const exited = once(child, "exit");
  signalProcess(-Number(child.pid), signal);
  const timer = setTimeout(() => signalProcess(-Number(child.pid), "SIGKILL"), graceMs);
  await exited;
  clearTimeout(timer);
}

/**
 * @param {number} pid A process, or a process group when negative.
 * @param {NodeJS.Signals} signal
 * @returns {void}
 */
export function signalProcess(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended by itself in the meantime.
  }
}

/**
 * Runs a program to its end. Its output is collected unless `options.stdio` sends it elsewhere.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export async function attempt(program, args, options = {}) {
  stopping.throwIfAborted();
  const child = spawnTied(program, args, {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => (output += text));
  }
  child.on("error", (error) => (output += error.message));
  const end = () => void endChild(child, "SIGTERM", 10_000);
  stopping.addEventListener("abort", end);
  await new Promise((resolve) => child.once("close", resolve));
  stopping.removeEventListener("abort", end);
  stopping.throwIfAborted();
  return { ok: child.exitCode === 0, output };
}

/**
 * Runs a program quietly, and shows what it printed only if it fails.
 *
 * @param {string} task What is being done, such as "Building the dashboard".
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(task, program, args, options) {
  const { ok, output } = await attempt(program, args, options);
  if (!ok) throw new Refusal(`${task} failed:\n${output.trim().slice(-6000)}`);
}
