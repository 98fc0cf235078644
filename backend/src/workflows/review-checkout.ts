import { Modules } from "@medusajs/framework/utils";
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk";
import { createCartsStep, createRemoteLinkStep } from "@medusajs/medusa/core-flows";
import { appliedPromotionIds, type CartDraft } from "../medusa/cart-draft";
import { SHOP_ORDER_MODULE } from "../modules/shop-order";

/** Never undone: an unplaced reference is erased with its cart. */
const reserveReferenceStep = createStep(
  "reserve-reference",
  async (cartId: string, { container }) => {
    const row = await container.resolve(SHOP_ORDER_MODULE).reserveReference(cartId);
    return new StepResponse(row.reference);
  },
);

export const reviewCheckoutWorkflow = createWorkflow(
  "review-checkout",
  (input: { cartId: string; draft: CartDraft }) => {
    const writes = transform({ input }, ({ input: { cartId, draft } }) => ({
      carts: [{ ...draft, id: cartId }],
      links: appliedPromotionIds(draft).map((promotion_id) => ({
        [Modules.CART]: { cart_id: cartId },
        [Modules.PROMOTION]: { promotion_id },
      })),
    }));
    createCartsStep(writes.carts);
    createRemoteLinkStep(writes.links);
    return new WorkflowResponse(reserveReferenceStep(input.cartId));
  },
);
