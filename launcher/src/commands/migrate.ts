import { say } from "../../bootstrap/report.mjs";
import { build } from "../build/parts.ts";
import { secretsOf, withDataFolder } from "../data-folder.ts";
import { withDatabase } from "../database/database.ts";
import { migrate } from "../database/migrate.ts";
import { medusaEnvironment } from "../medusa-environment.ts";
import { readSettings } from "../settings.ts";

export async function migrateOnly(): Promise<void> {
  const settings = readSettings();
  await withDataFolder(settings, (folder) =>
    withDatabase(settings, folder, async (databaseUrl) => {
      await build(["domain", "demo", "backend"]);
      const variables = medusaEnvironment(
        settings.variables,
        databaseUrl,
        secretsOf(folder, settings),
      );
      await migrate(databaseUrl, variables);
    }),
  );
  say("The database is up to date.");
}
