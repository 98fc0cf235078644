import type { Order } from "@lbl/domain/order/order";
import { CURRENCY } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules, PaymentCollectionStatus, promiseAll } from "@medusajs/framework/utils";
import type { CartDraft } from "../medusa/cart-draft";
import { medusaStatusOf } from "../medusa/order-draft";
import { withOneDiscount } from "../medusa/shipping-discounts";
import { readShopIds } from "../medusa/shop-ids";
import { createOrder, type LinkEnd, linkNew, promotionEnds } from "../medusa/shortcuts";
import { reservationsOf } from "./stock-steps";
import { amountToCollect, isPaidAtOnce, waitingSession } from "./waiting-session";

interface NewOrder {
  order: Order;
  draft: CartDraft;
  cart: { id: string } | null;
}

/** The order comes first, as `abandonPlacement` finds the reservations through its lines. */
async function createWithStock(
  container: MedusaContainer,
  { order, draft }: NewOrder,
): Promise<void> {
  const record = {
    ...draft,
    shipping_methods: draft.shipping_methods.map(withOneDiscount),
    id: order.medusa_order_id,
    custom_display_id: order.reference,
    created_at: order.placed_at,
    status: medusaStatusOf(order),
    canceled_at: order.status === "cancelled" ? order.changed_at : undefined,
    no_notification: true,
  };
  await createOrder(container, record);
  const wanted = reservationsOf(order.lines, (await readShopIds(container)).location_id);
  if (wanted.length > 0) await container.resolve(Modules.INVENTORY).createReservationItems(wanted);
}

/** A new collection, as the cart's own is open to the shopper. */
async function awaitPayment(container: MedusaContainer, order: Order): Promise<void> {
  const amount = amountToCollect(order);
  const collection = {
    id: order.payment_collection_id,
    currency_code: CURRENCY,
    amount,
    status: amount > 0 ? PaymentCollectionStatus.AWAITING : PaymentCollectionStatus.COMPLETED,
    payment_sessions:
      amount > 0 && !isPaidAtOnce(order)
        ? [{ ...waitingSession(order), status: "pending_authorization" }]
        : [],
  };
  await container.resolve(Modules.PAYMENT).createPaymentCollections(collection);
}

function link(container: MedusaContainer, { order, draft, cart }: NewOrder): Promise<void> {
  const others: LinkEnd[] = [
    [Modules.PAYMENT, "payment_collection_id", order.payment_collection_id],
    ...promotionEnds(draft),
  ];
  if (cart) others.push([Modules.CART, "cart_id", cart.id]);
  return linkNew(container, [Modules.ORDER, "order_id", order.medusa_order_id], others);
}

/** If one part fails, it still waits for the others, so that the undo finds all that they made. */
export async function writeMedusaOrder(
  container: MedusaContainer,
  placed: NewOrder,
): Promise<void> {
  const { order, cart } = placed;
  await promiseAll([
    createWithStock(container, placed),
    awaitPayment(container, order),
    link(container, placed),
    cart && container.resolve(Modules.CART).updateCarts(cart.id, { completed_at: new Date() }),
  ]);
}
