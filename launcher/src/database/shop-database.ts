import { Refusal } from "../../bootstrap/report.mjs";
import { dataFolder, withDataFolder, type DataFolder } from "../data-folder.ts";
import type { Settings } from "../settings.ts";
import { withConnection } from "./connection.ts";
import { withDatabase } from "./database.ts";

export interface OpenShop {
  settings: Settings;
  folder: DataFolder;
  databaseUrl: string;
}

/** The running shop's database, if it answers: a shop that was killed leaves its record behind. */
async function runningDatabase(folder: DataFolder): Promise<string | undefined> {
  const url = folder.running.read()?.databaseUrl;
  return url && withConnection(url, async () => url).catch(() => undefined);
}

export function hasShop({ DATA_DIR }: Pick<Settings, "DATA_DIR">): boolean {
  return dataFolder(DATA_DIR).secrets.read() !== null;
}

export function requireShop(settings: Pick<Settings, "DATA_DIR">): void {
  if (!hasShop(settings)) throw new Refusal(`There is no shop in ${settings.DATA_DIR}.`);
}

/**
 * Does `work` beside the running shop, or else with the stopped shop's database started for it.
 * `ifStopped` is for what must not be done under a running one: building and migrating.
 */
export async function withShop<T>(
  settings: Settings,
  work: (shop: OpenShop) => Promise<T>,
  ifStopped?: (shop: OpenShop) => Promise<void>,
): Promise<T> {
  const folder = dataFolder(settings.DATA_DIR, settings.SHOP_ROLE);
  const running = await runningDatabase(folder);
  if (running) return work({ settings, folder, databaseUrl: running });
  return withDataFolder(settings, () =>
    withDatabase(settings, folder, async (databaseUrl) => {
      const shop = { settings, folder, databaseUrl };
      await ifStopped?.(shop);
      return work(shop);
    }),
  );
}
