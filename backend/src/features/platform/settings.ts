import { SAMPLE_SETTINGS } from "@lbl/demo/settings";
import { DEFAULT_SETTINGS, type Settings } from "@lbl/domain/platform/settings";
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
