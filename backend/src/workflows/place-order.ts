import type { OrderChange } from "@lbl/domain/order/change";
import type { OrderRequest } from "@lbl/domain/order/requests";
import type { Costing } from "@lbl/domain/report/costing";
import { OrderWorkflowEvents } from "@medusajs/framework/utils";
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { emitEventStep } from "@medusajs/medusa/core-flows";
import type { CartDraft } from "../medusa/cart-draft";
import { writeReportRows } from "../modules/report/report-store";
import { writeChange } from "../modules/shop-order/order-store";
import { notePlacement } from "../modules/shop-order/placements";
import { poolOf } from "../runtime/database";
import { recordRequest } from "../runtime/requests";
import { abandonPlacement, committedPlacement } from "./abandon-placement";
import { writeMedusaOrder } from "./medusa-order";
import { countPromotionsStep, type Usage, usesOf } from "./promotion-step";

/** All that is to be written, with every id chosen. Any source of orders can prepare one. */
export interface Placement extends OrderChange {
  draft: CartDraft & { items: { id: string }[] };
  /** Only a shopper's order has a cart, and a visitor who holds its stock. */
  cart: { id: string; visitor: string } | null;
  /** What makes an order without a cart count once. */
  sent?: OrderRequest;
  rates: Costing["rates"];
}

/** Notes the ids first, so that all that follows can be found and removed, after a crash too. */
const beginPlacementStep = createStep(
  "begin-placement",
  async ({ order, cart }: Placement, { container }) => {
    const { id, medusa_order_id, payment_collection_id } = order;
    const ids = { id, cart_id: cart?.id ?? null, medusa_order_id, payment_collection_id };
    const attempt = { ...ids, placement: "placing" } as const;
    await notePlacement(poolOf(container), attempt);
    return new StepResponse(undefined, attempt);
  },
  async (attempt, { container }) => {
    if (attempt) await abandonPlacement(container, attempt);
  },
);

/** Medusa's order, with all that hangs on it. The first step's undo removes whatever this has made. */
const mirrorPlacementStep = createStep(
  "mirror-placement",
  async (placement: Placement, { container }) => {
    await writeMedusaOrder(container, placement);
    return new StepResponse(undefined);
  },
);

/** From this commit on the order exists, and its first messages with it. */
const finishPlacementStep = createStep(
  "finish-placement",
  async ({ cart, sent, rates, ...change }: Placement, { container }) => {
    const { order } = change;
    const mirrored = order.receipts.length === 0;
    const columns = { placement: "placed", visitor: cart?.visitor ?? null, mirrored } as const;
    await poolOf(container)
      .transaction(async (transaction) => {
        if (sent) await recordRequest(transaction, sent.request, sent.outcome);
        await writeChange(transaction, null, change, columns);
        await writeReportRows(transaction, order, rates);
        // Its list of replacements has changed, which `changed_since` must show.
        if (order.replaces)
          await transaction("shop_order")
            .where({ reference: order.replaces })
            .update({ updated_at: order.placed_at });
      })
      .catch(async (error: unknown) => {
        // A commit can succeed and its answer be lost. Undoing the rest would then gut a real order.
        if ((await committedPlacement(container, order.id)) !== "placed") throw error;
      });
    return new StepResponse(undefined);
  },
);

function usageOf({ cart, draft }: Placement): Usage {
  return {
    uses: cart ? usesOf(draft) : [],
    buyer: { customer_id: draft.customer_id ?? "", customer_email: draft.email ?? "" },
  };
}

/** What Medusa's `completeCartWorkflow` does, between two writes that make it safe from crashes. */
export const placeOrderWorkflow = createWorkflow("place-order", (placement: Placement) => {
  beginPlacementStep(placement);
  mirrorPlacementStep(placement);
  countPromotionsStep(transform(placement, usageOf));
  emitEventStep({
    eventName: OrderWorkflowEvents.PLACED,
    data: { id: placement.order.medusa_order_id },
  });
  finishPlacementStep(placement);
  return new WorkflowResponse(undefined);
});
