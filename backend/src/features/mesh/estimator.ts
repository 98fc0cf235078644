import { DEFAULT_ESTIMATOR_SETTINGS, type EstimatorSettings } from "@lbl/domain/mesh/settings";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { remembered } from "../../runtime/remembered";

export const ESTIMATOR_GROUP = "estimator";

export const readEstimatorSettings = remembered<EstimatorSettings>("settings", (container) =>
  container.resolve(SHOP_SETTINGS_MODULE).readGroup(ESTIMATOR_GROUP, DEFAULT_ESTIMATOR_SETTINGS),
);

export async function saveEstimatorSettings(
  container: MedusaContainer,
  change: Partial<EstimatorSettings>,
): Promise<void> {
  await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(ESTIMATOR_GROUP, change);
  await announce(container, "settings");
}
