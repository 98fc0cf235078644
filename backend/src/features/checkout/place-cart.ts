import type { PaymentMethod } from "@lbl/domain/money/payment-method";
import type { Order } from "@lbl/domain/order/order";
import { refuseUnlessSeen } from "@lbl/domain/order/pricing";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withOrderedIds } from "../../medusa/cart-draft";
import { inShoppersLine } from "../../runtime/shoppers-line";
import { settlePlacement } from "../../workflows/abandon-placement";
import { checkPaymentMethod } from "../money/payment";
import { readSettings } from "../platform/settings";
import { placeOrder, type Prepared } from "./place-order";
import { priceBasket } from "./price-basket";
import { readCart } from "./read-cart";
import { checkUnpaidHold, type Visitor } from "./unpaid-hold";

export interface PlaceCartInput {
  cartId: string;
  /** Null when a standard cart has no payment session, which only an order of R0 can do without. */
  payment_method: PaymentMethod | null;
  /** Left out by the standard route, where the cart's own total is what the shopper saw. */
  expected_total?: number;
  revision?: string;
  whatsapp_updates: boolean;
  visitor: Visitor;
}

/** The order is priced afresh, not copied from the cart. */
async function prepare(container: MedusaContainer, input: PlaceCartInput): Promise<Prepared> {
  const { cartId, whatsapp_updates } = input;
  const { basket, total: cartTotal } = await readCart(container, cartId, input.revision);
  const priced = await priceBasket(container, basket);
  const { draft, terms, totals, promo_code } = priced;

  refuseUnlessSeen(totals, input.expected_total ?? cartTotal);
  const payment_method = input.payment_method ?? (totals.total === 0 ? "bank-transfer" : null);
  if (!payment_method) {
    throw invalidField("payment_collection", "Start a payment session before completing the cart.");
  }
  checkPaymentMethod(payment_method, totals.total, await readSettings(container));
  const visitor = await checkUnpaidHold(container, priced, basket.customer.email, input.visitor);

  const lines = withOrderedIds(priced.lines, "ordli");
  const { customer, company, billing_address, delivery, notes } = basket;
  return {
    order: {
      ...{ customer, company, billing_address, delivery, notes, lines, totals, promo_code },
      ...terms,
      source: "site",
      deposit_cents: 0,
      payment_method,
      whatsapp_updates,
    },
    draft: {
      ...draft,
      items: draft.items.map((item, at) => ({ ...item, id: lines[at]?.id ?? "" })),
    },
    cart: { id: cartId, visitor },
    news: [{ kind: "order_placed" }],
  };
}

export function placeCart(container: MedusaContainer, input: PlaceCartInput): Promise<Order> {
  return inShoppersLine(() =>
    placeOrder(container, {
      findPlaced: () => settlePlacement(container, input.cartId),
      prepare: () => prepare(container, input),
    }),
  );
}
