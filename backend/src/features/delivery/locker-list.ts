import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";

export const LOCKER_LIST_GROUP = "locker_list";

const NEVER_FETCHED = { synced_at: 0, count: 0, key_refused: false };

/** How the last fetch of Pudo's list went. */
export function readLastSync(container: MedusaContainer): Promise<typeof NEVER_FETCHED> {
  return container.resolve(SHOP_SETTINGS_MODULE).readGroup(LOCKER_LIST_GROUP, NEVER_FETCHED);
}
