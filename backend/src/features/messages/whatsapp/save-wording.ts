import type { Wording } from "@lbl/domain/messages/whatsapp-wording";
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { SHOP_SETTINGS_MODULE } from "../../../modules/shop-settings";
import { WORDING_GROUP } from "./set-up";

const storeWordingStep = createStep(
  "store-wording",
  async (change: Partial<Wording>, { container }) => {
    await container.resolve(SHOP_SETTINGS_MODULE).changeGroup(WORDING_GROUP, change);
    return new StepResponse(change);
  },
);

export const saveWordingWorkflow = createWorkflow("save-wording", (change: Partial<Wording>) => {
  return new WorkflowResponse(storeWordingStep(change));
});
