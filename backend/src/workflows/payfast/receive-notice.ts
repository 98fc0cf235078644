import type { MedusaContainer } from "@medusajs/framework/types";
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import type { Notice } from "../../providers/payfast/notice";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";

const storeNoticeStep = createStep(
  "store-notice",
  async ({ complete, ...notice }: Notice, { container }) => {
    const shopOrders = container.resolve(SHOP_ORDER_MODULE);
    const [known] = await shopOrders.listPayfastNotices({ id: notice.id });
    const next_attempt_at = new Date();
    if (!known) {
      await shopOrders.createPayfastNotices({
        ...notice,
        state: complete ? "received" : "noted",
        next_attempt_at,
      });
    } else if (known.state === "invalid" || known.state === "received") {
      // PayFast sending it again is a reason to ask about it again.
      await shopOrders.updatePayfastNotices({ id: notice.id, state: "received", next_attempt_at });
    }
    return new StepResponse(undefined);
  },
);

export const receiveNoticeWorkflow = createWorkflow("receive-notice", (notice: Notice) => {
  return new WorkflowResponse(storeNoticeStep(notice));
});

/** Under the lock, so that an order is never expired or cancelled by its buyer with a notice unseen. */
export async function receiveNotice(container: MedusaContainer, notice: Notice): Promise<void> {
  await withShopLock(() => receiveNoticeWorkflow(container).run({ input: notice }));
  await announce(container, "order", [notice.reference]);
  await announce(container, "payfast_notice");
}
