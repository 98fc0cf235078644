import { resolve } from "node:path";
import { backUp, backUpTo } from "../backup/make-backup.ts";
import { requireShop, withShop } from "../database/shop-database.ts";
import { readSettings } from "../settings.ts";

/** With `nightly`, only if the night's backup is still due. */
export async function backup({ to, nightly }: { to?: string; nightly: boolean }): Promise<void> {
  const settings = readSettings();
  requireShop(settings);
  await withShop(settings, (shop) =>
    to ? backUpTo(shop, resolve(to)) : backUp(shop, nightly ? "nightly" : "manual"),
  );
}
