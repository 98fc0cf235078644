import { checkColor } from "@lbl/domain/catalog/colors";
import { DEFAULT_ESTIMATOR_SETTINGS, type EstimatorSettings } from "@lbl/domain/mesh/settings";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { isDemo } from "../../runtime/environment";
import { remembered } from "../../runtime/remembered";
import { readPalette } from "../catalog/palette";

export const ESTIMATOR_GROUP = "estimator";

/** A live shop takes no instant order until its owner has looked at the rates and switched them on. */
export const readEstimatorSettings = remembered<EstimatorSettings>("settings", (container) =>
  container
    .resolve(SHOP_SETTINGS_MODULE)
    .readGroup(ESTIMATOR_GROUP, { ...DEFAULT_ESTIMATOR_SETTINGS, instant_orders: isDemo() }),
);

export async function saveEstimatorSettings(
  container: MedusaContainer,
  change: Partial<EstimatorSettings>,
): Promise<void> {
  const palette = await readPalette(container);
  const materials = change.materials?.map((material, at) => ({
    ...material,
    colors: material.colors?.map((typed) => checkColor(palette, typed, `materials.${at}.colors`)),
  }));
  await container
    .resolve(SHOP_SETTINGS_MODULE)
    .changeGroup(ESTIMATOR_GROUP, { ...change, ...(materials && { materials }) });
  await announce(container, "settings");
}
