import { DAY_MS } from "@lbl/domain/calendar";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { hasPudoKey } from "../../clients/pudo";
import { fetchLockers } from "../../clients/pudo-lockers";
import { LOCKER_MODULE } from "../../modules/locker";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { isDemo } from "../../runtime/environment";
import { asError } from "../../runtime/logging";

const GROUP = "locker_list";

/** Fetches Pudo's list when ours is a day old. On any trouble, the last good copy stays. */
export async function syncLockers(container: MedusaContainer): Promise<void> {
  if (isDemo() && !hasPudoKey()) return;
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  const last = await settings.readGroup(GROUP, { synced_at: 0, count: 0 });
  if (Date.now() - last.synced_at < DAY_MS) return;
  try {
    const sites = await fetchLockers();
    // Half of the country's lockers do not close in a day.
    if (sites.length <= last.count / 2) {
      logger.warn(`Pudo listed only ${sites.length} lockers, so the last list is kept.`);
      return;
    }
    await container.resolve(LOCKER_MODULE).replaceSites(sites);
    await settings.changeGroup(GROUP, { synced_at: Date.now(), count: sites.length });
    await announce(container, "lockers");
  } catch (error) {
    logger.warn(`The locker list was not renewed: ${asError(error).message}`);
  }
}
