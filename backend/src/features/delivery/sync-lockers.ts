import type { LockerSite } from "@lbl/domain/delivery/locker-schemas";
import { DAY_MS } from "@lbl/domain/values/calendar";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { hasPudoKey, KeyRefused } from "../../clients/pudo/api";
import { fetchLockers } from "../../clients/pudo/lockers";
import { LOCKER_MODULE } from "../../modules/locker";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { isDemo } from "../../runtime/environment";
import { asError } from "../../runtime/logging";
import { LOCKER_LIST_GROUP, readLastSync } from "./locker-list";

/** Null if it fails. Whether the key was refused is noted for Today. */
async function fetchWithKey(container: MedusaContainer): Promise<LockerSite[] | null> {
  const note = (key_refused: boolean): Promise<unknown> =>
    container.resolve(SHOP_SETTINGS_MODULE).changeGroup(LOCKER_LIST_GROUP, { key_refused });
  try {
    const sites = await fetchLockers("keyed");
    await note(false);
    return sites;
  } catch (error) {
    if (error instanceof KeyRefused) await note(true);
    logger.warn(`Pudo gave no locker list for the key: ${asError(error).message}`);
    return null;
  }
}

/**
 * Fetches Pudo's list when ours is a day old, without the key if need be. On any trouble, the last
 * good copy stays. A refused key is tried at every run, so that its warning ends once it is mended.
 */
export async function syncLockers(container: MedusaContainer): Promise<void> {
  if (isDemo() && !hasPudoKey()) return;
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  const last = await readLastSync(container);
  const isOld = Date.now() - last.synced_at >= DAY_MS;
  const keyed = hasPudoKey() && (isOld || last.key_refused) ? await fetchWithKey(container) : null;
  if (!isOld) return;
  try {
    const sites = keyed ?? (await fetchLockers("keyless"));
    // Half of the country's lockers do not close in a day.
    if (sites.length <= last.count / 2) {
      logger.warn(`Pudo listed only ${sites.length} lockers, so the last list is kept.`);
      return;
    }
    await container.resolve(LOCKER_MODULE).replaceSites(sites);
    await settings.changeGroup(LOCKER_LIST_GROUP, { synced_at: Date.now(), count: sites.length });
    await announce(container, "lockers");
  } catch (error) {
    logger.warn(`The locker list was not renewed: ${asError(error).message}`);
  }
}
