import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withLock } from "./lock.mjs";
import { BUILD_DIR } from "./paths.mjs";
import { say } from "./report.mjs";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {() => string} fingerprint Of everything that the result depends on.
 * @property {string} output A path that the step makes; without it the step runs again.
 * @property {() => Promise<void>} make
 */

/**
 * Runs a step unless it was last finished with the same fingerprint, one process at a time.
 *
 * @param {Step} step
 * @returns {Promise<void>}
 */
export async function makeIfChanged({ name, fingerprint, output, make }) {
  const stamp = join(BUILD_DIR, "stamps", name);
  const isDone = (/** @type {string} */ wanted) =>
    existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (isDone(fingerprint())) return;

  let hasSaid = false;
  await withLock(
    join(BUILD_DIR, "locks", name),
    async () => {
      const wanted = fingerprint();
      if (isDone(wanted)) return;
      // Removed first, so that a step that is cut short never passes for the one before it.
      rmSync(stamp, { force: true });
      await make();
      mkdirSync(dirname(stamp), { recursive: true });
      writeFileSync(stamp, wanted);
    },
    ({ pid }) => {
      if (!hasSaid) say(`Waiting for process ${pid}, which is preparing the ${name}…`);
      hasSaid = true;
    },
  );
}
