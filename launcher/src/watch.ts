import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../bootstrap/report.mjs";
import { stopping } from "../bootstrap/stop.mjs";
import { fingerprint, sourceFiles } from "./fingerprint.ts";

export type Server = "backend" | "frontDoor";

/** Which servers run the code at each path. Vite watches the storefront's pages itself. */
const WATCHED: Record<string, Server[]> = {
  "domain/src": ["backend", "frontDoor"],
  "demo/src": ["backend"],
  "backend/src": ["backend"],
  "medusa-config.ts": ["backend"],
  "storefront/server": ["frontDoor"],
};

const INTERVAL_MS = 700;

function snapshot(): Map<string, string> {
  return new Map(Object.keys(WATCHED).map((path) => [path, fingerprint(sourceFiles(path))]));
}

/**
 * Calls `reload` with the servers whose code changed, one call at a time, until the launcher stops.
 * It compares contents on a timer, which takes milliseconds. Unlike `fs.watch`, that sees editors
 * that save by renaming, branch switches and folders shared into a container alike.
 */
export async function onEachChange(reload: (stale: Server[]) => Promise<void>): Promise<void> {
  let before = snapshot();
  // A server stays in here until a reload has succeeded.
  const stale = new Set<Server>();
  while (!stopping.aborted) {
    try {
      await sleep(INTERVAL_MS, undefined, { signal: stopping });
      const now = snapshot();
      const changed = Object.entries(WATCHED).filter(
        ([path]) => now.get(path) !== before.get(path),
      );
      before = now;
      if (changed.length === 0) continue;
      for (const server of changed.flatMap(([, servers]) => servers)) stale.add(server);
      await reload([...stale].sort());
      stale.clear();
    } catch (error) {
      if (!stopping.aborted) console.error(`${messageOf(error)}\nWaiting for the next change…`);
    }
  }
}
