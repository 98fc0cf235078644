import { SAMPLE_SETTINGS } from "@lbl/demo/settings";
import { DEFAULT_SETTINGS, type Settings } from "@lbl/domain/platform/settings";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { isDemo } from "../../runtime/environment";
import { remembered } from "../../runtime/remembered";

export const SETTINGS_GROUP = "shop";

/** The samples are defaults and never stored, so they cannot be carried into a live shop. */
export const readSettings = remembered<Settings>("settings", (container) =>
  container
    .resolve(SHOP_SETTINGS_MODULE)
    .readGroup(SETTINGS_GROUP, { ...DEFAULT_SETTINGS, ...(isDemo() ? SAMPLE_SETTINGS : {}) }),
);

/** Replaces these values of a group in one statement, so that two changes at once both count. */
export async function storeSetting(database: Knex, id: string, values: object): Promise<void> {
  await database("shop_setting")
    .insert({ id, values })
    .onConflict("id")
    .merge({ values: database.raw("shop_setting.values || excluded.values") });
}
