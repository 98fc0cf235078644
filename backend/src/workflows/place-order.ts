import type { OrderChange } from "@lbl/domain/order/change";
import type { Order } from "@lbl/domain/order/order";
import type { OrderRequest } from "@lbl/domain/order/requests";
import type { Costing } from "@lbl/domain/report/costing";
import { CURRENCY } from "@lbl/domain/values/rand";
import { Modules, OrderWorkflowEvents, PaymentCollectionStatus } from "@medusajs/framework/utils";
import {
  createStep,
  createWorkflow,
  parallelize,
  StepResponse,
  transform,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import {
  createOrdersStep,
  createRemoteLinkStep,
  emitEventStep,
  updateCartsStep,
} from "@medusajs/medusa/core-flows";
import { appliedPromotionIds, type CartDraft } from "../medusa/cart-draft";
import { medusaStatusOf } from "../medusa/order-draft";
import { withOneDiscount } from "../medusa/shipping-discounts";
import { writeReportRows } from "../modules/report/report-store";
import { SHOP_ORDER_MODULE } from "../modules/shop-order";
import { writeChange } from "../modules/shop-order/order-store";
import { poolOf } from "../runtime/database";
import { recordRequest } from "../runtime/requests";
import { abandonPlacement, committedPlacement } from "./abandon-placement";
import { countPromotionsStep, usesOf } from "./promotion-step";
import { reserveStockStep } from "./stock-steps";
import { amountToCollect, isPaidAtOnce, openWaitingSession } from "./waiting-session";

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
    const attempt = { id, placement: "placing", medusa_order_id, payment_collection_id } as const;
    await container.resolve(SHOP_ORDER_MODULE).updateShopOrders(attempt);
    return new StepResponse(undefined, { ...attempt, cart_id: cart?.id ?? null });
  },
  async (attempt, { container }) => {
    if (attempt) await abandonPlacement(container, attempt);
  },
);

/** A new collection, as the cart's own is open to the shopper. Undone with the placement. */
const awaitPaymentStep = createStep("await-payment", async (order: Order, { container }) => {
  const amount = amountToCollect(order);
  const status = amount > 0 ? PaymentCollectionStatus.AWAITING : PaymentCollectionStatus.COMPLETED;
  const collection = { id: order.payment_collection_id, currency_code: CURRENCY, amount, status };
  await container.resolve(Modules.PAYMENT).createPaymentCollections(collection);
  if (amount > 0 && !isPaidAtOnce(order)) await openWaitingSession(container, order);
  return new StepResponse(undefined);
});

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

function medusaWrites({ cart, order, draft }: Placement) {
  const order_id = order.medusa_order_id;
  const toOrder = { [Modules.ORDER]: { order_id } };
  return {
    orders: [
      {
        ...draft,
        shipping_methods: draft.shipping_methods.map(withOneDiscount),
        id: order_id,
        custom_display_id: order.reference,
        created_at: order.placed_at,
        status: medusaStatusOf(order),
        canceled_at: order.status === "cancelled" ? order.changed_at : undefined,
        no_notification: true,
      },
    ],
    carts: cart ? [{ id: cart.id, completed_at: new Date() }] : [],
    links: [
      ...(cart ? [{ ...toOrder, [Modules.CART]: { cart_id: cart.id } }] : []),
      { ...toOrder, [Modules.PAYMENT]: { payment_collection_id: order.payment_collection_id } },
      ...appliedPromotionIds(draft).map((promotion_id) => ({
        ...toOrder,
        [Modules.PROMOTION]: { promotion_id },
      })),
    ],
    usage: {
      uses: cart ? usesOf(draft) : [],
      buyer: { customer_id: draft.customer_id ?? "", customer_email: draft.email ?? "" },
    },
    event: { id: order_id },
  };
}

/** The steps of Medusa's `completeCartWorkflow`, between two writes that make it safe from crashes. */
export const placeOrderWorkflow = createWorkflow("place-order", (placement: Placement) => {
  const writes = transform({ placement }, (data) => medusaWrites(data.placement));
  beginPlacementStep(placement);
  parallelize(createOrdersStep(writes.orders), awaitPaymentStep(placement.order));
  parallelize(
    createRemoteLinkStep(writes.links),
    reserveStockStep(placement.order.lines),
    updateCartsStep(writes.carts),
    emitEventStep({ eventName: OrderWorkflowEvents.PLACED, data: writes.event }),
  );
  countPromotionsStep(writes.usage);
  finishPlacementStep(placement);
  return new WorkflowResponse(undefined);
});
