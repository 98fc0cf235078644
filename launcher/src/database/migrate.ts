import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "pg";
import { run } from "../../bootstrap/child.mjs";
import { MEDUSA_DIR, ROOT } from "../../bootstrap/paths.mjs";
import { say } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { fingerprint, sourceFiles } from "../fingerprint.ts";
import type { Variables } from "../settings.ts";
import { withConnection } from "./connection.ts";

/** The files that shape the tables. */
export function schemaFiles(): string[] {
  return sourceFiles("backend/src").filter((file) =>
    /\/migrations\/|^backend\/src\/links\//.test(file),
  );
}

/** Medusa's version and choice of modules, and what else it needs a whole boot to migrate. */
export function platformFiles(): string[] {
  return sourceFiles(
    "node_modules/@medusajs/medusa/package.json",
    "medusa-config.ts",
    "backend/src/migration-scripts",
    "backend/src/search",
  );
}

/**
 * Runs Medusa's migrations unless this database has had exactly these. The fingerprints are kept in
 * the database, so they follow it through a restore, and are written last, so a run that was killed
 * is taken up again.
 */
export async function migrate(databaseUrl: string, medusaVariables: Variables): Promise<void> {
  const schema = fingerprint(schemaFiles());
  const platform = fingerprint(platformFiles());

  await withConnection(databaseUrl, async (database) => {
    await waitForTurn(database);
    await database.query(
      "create table if not exists launcher_fingerprint (name text primary key, value text not null)",
    );
    const { rows } = await database.query<{ name: string; value: string }>(
      "select name, value from launcher_fingerprint",
    );
    const recorded = new Map(rows.map(({ name, value }) => [name, value]));
    const isSamePlatform = recorded.get("platform") === platform;
    if (isSamePlatform && recorded.get("schema") === schema) return;

    say("Migrating the database…");
    const args = [
      join(ROOT, "node_modules/@medusajs/cli/cli.js"),
      "db:migrate",
      "--execute-safe-links",
      ...(isSamePlatform ? ["--skip-scripts", "--skip-search"] : ["--execute-safe-search"]),
    ];
    await run("Migrating the database", process.execPath, args, {
      cwd: MEDUSA_DIR,
      env: medusaVariables,
    });
    await database.query(
      `insert into launcher_fingerprint values ('schema', $1), ('platform', $2)
       on conflict (name) do update set value = excluded.value`,
      [schema, platform],
    );
  });
}

/** Shops that share a database migrate it one at a time. The lock ends with the connection. */
async function waitForTurn(database: Client): Promise<void> {
  for (let tries = 0; ; tries++) {
    const { rows } = await database.query<{ won: boolean }>(
      "select pg_try_advisory_lock(hashtext('lbl-shop migrations')) as won",
    );
    if (rows[0]?.won) return;
    if (tries === 2) say("Waiting for another shop to finish migrating the database…");
    await sleep(500, undefined, { signal: stopping });
  }
}
