import {
  type BackupRecord,
  BACKUPS_GROUP,
  type BackupState,
  backupState,
} from "@lbl/domain/platform/backups";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";

/** The launcher makes, copies and checks the backups, and records here how that went. */
export async function readBackups(container: MedusaContainer): Promise<BackupState> {
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  return backupState(await settings.readGroup<BackupRecord>(BACKUPS_GROUP, {}), new Date());
}
