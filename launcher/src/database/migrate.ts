import { messageOf, Refusal, say } from "../../bootstrap/report.mjs";
import { fingerprint, sourceFiles } from "../fingerprint.ts";
import { runMedusa } from "../medusa-command.ts";
import type { OpenShop } from "./shop-database.ts";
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
export async function migrate(shop: OpenShop): Promise<void> {
  const schema = fingerprint(schemaFiles());
  const platform = fingerprint(platformFiles());

  await inTurn(shop.databaseUrl, "migrations", async (database) => {
    await database.query(
      "create table if not exists launcher_fingerprint (name text primary key, value text not null)",
    );
    const { rows } = await database.query<{ name: string; value: string }>(
      "select name, value from launcher_fingerprint",
    );
    const recorded = new Map(rows.map(({ name, value }) => [name, value]));
    const isSamePlatform = recorded.get("platform") === platform;
    if (isSamePlatform && recorded.get("schema") === schema) return;

    if (recorded.size > 0) await backUpFirst(shop);
    say("Migrating the database…");
    await runMedusa("Migrating the database", shop, [
      "db:migrate",
      "--execute-safe-links",
      ...(isSamePlatform ? ["--skip-scripts", "--skip-search"] : ["--execute-safe-search"]),
    ]);
    await database.query(
      `insert into launcher_fingerprint values ('schema', $1), ('platform', $2)
       on conflict (name) do update set value = excluded.value`,
      [schema, platform],
    );
  });
}

async function backUpFirst(shop: OpenShop): Promise<void> {
  say("Backing up before the database is changed…");
  const { backUp } = await import("../backup/make-backup.ts");
  await inTurn(shop.databaseUrl, "backup", () => backUp(shop, "before-migration")).catch(
    (cause: unknown) => {
      throw new Refusal(`${messageOf(cause)} The database was left as it is.`, { cause });
    },
  );
}
