import { say } from "../../bootstrap/report.mjs";
import { build } from "../build/parts.ts";
import { withDataFolder } from "../data-folder.ts";
import { withDatabase } from "../database/database.ts";
import { migrate } from "../database/migrate.ts";
import type { OpenShop } from "../database/shop-database.ts";
import { readSettings } from "../settings.ts";

export async function buildAndMigrate(shop: OpenShop): Promise<void> {
  await build(["domain", "demo", "backend"]);
  await migrate(shop);
}

export async function migrateOnly(): Promise<void> {
  const settings = readSettings();
  await withDataFolder(settings, (folder) =>
    withDatabase(settings, folder, (databaseUrl) =>
      buildAndMigrate({ settings, folder, databaseUrl }),
    ),
  );
  say("The database is up to date.");
}
