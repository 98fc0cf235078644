import type { EstimatorSettings } from "@lbl/domain/mesh/settings";
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { ESTIMATOR_GROUP } from "./estimator";

type Change = Partial<EstimatorSettings>;

const storeEstimatorStep = createStep("store-estimator", async (change: Change, { container }) => {
  await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(ESTIMATOR_GROUP, change);
  await announce(container, "settings");
  return new StepResponse(change);
});

export const saveEstimatorWorkflow = createWorkflow("save-estimator", (change: Change) => {
  return new WorkflowResponse(storeEstimatorStep(change));
});
