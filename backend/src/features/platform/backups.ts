import { type BackupRecord, BACKUPS_GROUP, backupTrouble } from "@lbl/domain/platform/backups";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";

/** The launcher makes the backups, and records here how they went. */
export async function readBackupTrouble(container: MedusaContainer): Promise<string | null> {
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  return backupTrouble(await settings.readGroup<BackupRecord>(BACKUPS_GROUP, {}), new Date());
}
