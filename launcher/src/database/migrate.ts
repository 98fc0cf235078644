import { join } from "node:path";
import { run } from "../../bootstrap/child.mjs";
import { MEDUSA_DIR, ROOT } from "../../bootstrap/paths.mjs";
import { say } from "../../bootstrap/report.mjs";
import { fingerprint, sourceFiles } from "../fingerprint.ts";
import type { Variables } from "../settings.ts";
import { inTurn } from "./turns.ts";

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

  await inTurn(databaseUrl, "migrations", async (database) => {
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
      // Migrating needs no Redis, and must take no jobs from a worker that is running.
      env: { ...medusaVariables, REDIS_URL: undefined, SHOP_ROLE: undefined },
    });
    await database.query(
      `insert into launcher_fingerprint values ('schema', $1), ('platform', $2)
       on conflict (name) do update set value = excluded.value`,
      [schema, platform],
    );
  });
}
