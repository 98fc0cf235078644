import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../bootstrap/report.mjs";
import { stopping } from "../bootstrap/stop.mjs";
import { fingerprint, sourceFiles } from "./fingerprint.ts";

/** Vite watches the storefront's pages itself. */
const WATCHED = ["domain/src", "demo/src", "backend/src", "medusa-config.ts", "storefront/server"];

const INTERVAL_MS = 700;

function snapshot(): Map<string, string> {
  return new Map(WATCHED.map((path) => [path, fingerprint(sourceFiles(path))]));
}

/**
 * Calls `reload` with the watched paths that changed, one call at a time, until the launcher stops.
 * It compares contents on a timer, which takes milliseconds. Unlike `fs.watch`, that sees editors
 * that save by renaming, branch switches and folders shared into a container alike.
 */
export async function onEachChange(reload: (changed: Set<string>) => Promise<void>): Promise<void> {
  let before = snapshot();
  while (!stopping.aborted) {
    try {
      await sleep(INTERVAL_MS, undefined, { signal: stopping });
      const now = snapshot();
      const changed = WATCHED.filter((path) => now.get(path) !== before.get(path));
      before = now;
      if (changed.length > 0) await reload(new Set(changed));
    } catch (error) {
      if (!stopping.aborted) console.error(`${messageOf(error)}\nWaiting for the next change…`);
    }
  }
}
