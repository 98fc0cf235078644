import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "pg";
import { say } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { withConnection } from "./connection.ts";

/**
 * Launchers that share a database do such work one at a time, even from different machines or
 * containers. The lock ends with the connection.
 */
export function inTurn<T>(
  databaseUrl: string,
  work: "migrations" | "secrets" | "backup",
  act: (database: Client) => Promise<T>,
): Promise<T> {
  return withConnection(databaseUrl, async (database) => {
    for (let tries = 0; ; tries++) {
      const { rows } = await database.query<{ won: boolean }>(
        "select pg_try_advisory_lock(hashtext($1)) as won",
        [`lbl-shop ${work}`],
      );
      if (rows[0]?.won) return act(database);
      if (tries === 2) say(`Waiting for another process to finish with the ${work}…`);
      await sleep(500, undefined, { signal: stopping });
    }
  });
}
