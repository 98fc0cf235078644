import type { MedusaContainer } from "@medusajs/framework/types";
import type { VapidKeys } from "web-push";
import { newPushKeys } from "../../clients/web-push";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { poolOf } from "../../runtime/database";
import { storeSetting } from "../platform/settings";

/** Every subscription is bound to these keys. In the database, all servers and backups have them. */
const GROUP = "push_keys";

export function readPushKeys(container: MedusaContainer): Promise<VapidKeys> {
  const none = { publicKey: "", privateKey: "" };
  return container.resolve(SHOP_SETTINGS_MODULE).readGroup(GROUP, none);
}

/** Servers start one at a time, so only the first makes them. */
export async function setUpPushKeys(container: MedusaContainer): Promise<void> {
  if ((await readPushKeys(container)).publicKey) return;
  await storeSetting(poolOf(container), GROUP, await newPushKeys());
}
