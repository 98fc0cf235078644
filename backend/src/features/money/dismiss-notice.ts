import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { announce } from "../../runtime/announcements";

const dismissNoticeStep = createStep("dismiss-notice", async (id: string, { container }) => {
  const notice = await container
    .resolve(SHOP_ORDER_MODULE)
    .updatePayfastNotices({ id, dismissed_at: new Date() });
  await announce(container, "order", [notice.reference]);
  return new StepResponse(undefined);
});

/** Takes a notice off the owner's list. It is kept, and one that is unconfirmed is still retried. */
export const dismissNoticeWorkflow = createWorkflow("dismiss-notice", (input: { id: string }) => {
  return new WorkflowResponse(dismissNoticeStep(input.id));
});
