import { DEFAULT_ESTIMATOR_SETTINGS, type EstimatorSettings } from "@lbl/domain/mesh/settings";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { remembered } from "../../runtime/remembered";

export const ESTIMATOR_GROUP = "estimator";

export const readEstimatorSettings = remembered<EstimatorSettings>("settings", (container) =>
  container.resolve(SHOP_SETTINGS_MODULE).readGroup(ESTIMATOR_GROUP, DEFAULT_ESTIMATOR_SETTINGS),
);
