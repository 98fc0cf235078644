import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeProcess } from "./process-info.mjs";
import { stopping } from "./stop.mjs";

/** @typedef {{ pid: number, isLeaving: boolean }} Holder */

/**
 * Does `work` while no other process holds the lock. The lock is a folder in which each contender
 * puts a claim that names its process; whoever then sees no other living claim has won. Claims are
 * never shared, so clearing away a dead process's is free of races and `kill -9` blocks nobody.
 *
 * @template T
 * @param {string} folder
 * @param {() => Promise<T>} work
 * @param {(holder: Holder) => void} [whileHeld] Called before each wait; throw to give up.
 * @returns {Promise<T>}
 */
export async function withLock(folder, work, whileHeld) {
  mkdirSync(folder, { recursive: true });
  const ownName = `${identityOf(process.pid, folder)}_${randomUUID()}`;
  const claim = join(folder, ownName);
  for (;;) {
    writeFileSync(claim, "");
    const holder = findHolder(folder, ownName);
    if (!holder) break;
    rmSync(claim);
    whileHeld?.(holder);
    await sleep(100 + Math.random() * 200, undefined, { signal: stopping });
  }
  const markLeaving = () => {
    try {
      writeFileSync(claim, "leaving");
    } catch {
      // Only a courtesy to the next start: a full or deleted folder must not stop the shutdown.
    }
  };
  stopping.addEventListener("abort", markLeaving);
  try {
    return await work();
  } finally {
    stopping.removeEventListener("abort", markLeaving);
    rmSync(claim, { force: true });
  }
}

/**
 * @param {string} folder
 * @param {string} ownName
 * @returns {Holder | null}
 */
function findHolder(folder, ownName) {
  for (const name of readdirSync(folder).filter((other) => other !== ownName)) {
    const pid = Number.parseInt(name);
    if (name.startsWith(`${identityOf(pid, folder)}_`)) {
      const size = statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
      return { pid, isLeaving: size > 0 };
    }
    rmSync(join(folder, name), { force: true });
  }
  return null;
}

/**
 * The inode is there so that a copy of a locked folder is not locked too.
 *
 * @param {number} pid
 * @param {string} folder
 */
function identityOf(pid, folder) {
  return `${pid}_${describeProcess(pid)?.birth ?? "dead"}_${statSync(folder).ino}`;
}
