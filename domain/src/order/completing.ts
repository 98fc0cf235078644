import type { Delivery } from "../delivery/schemas.ts";
import { ledgerOf } from "../money/ledger.ts";
import { setPaymentMethod } from "../money/paying.ts";
import type { PaymentMethod } from "../money/payment-method.ts";
import { ShopError } from "../values/shop-error.ts";
import { stableJson } from "../values/stable-json.ts";
import { amend, priceSetFor, shippingAfter, type ShippingTerms } from "./amending.ts";
import { type Clock, type OrderChange, refuseIfFinal } from "./change.ts";
import { isUntouched } from "./deadlines.ts";
import { goodsHaveLeft } from "./ending.ts";
import { type Order, revisionOf } from "./order.ts";
import { priceLines, refuseUnlessSeen } from "./pricing.ts";
import type { Totals } from "./schemas.ts";

/** The owner makes an order in a chat and sends its link. There its buyer completes it. */

/** What the buyer may still give. Once there is money on the order, only the owner changes it. */
export function leftToBuyer(order: Order): Order["left_to_buyer"] {
  const { due, received } = ledgerOf(order);
  const isOpen = due > 0 && received === 0 && !order.confirming && !goodsHaveLeft(order);
  return isOpen ? order.left_to_buyer : null;
}

export function totalsBy(order: Order, terms: ShippingTerms): Totals {
  const shipping_price = priceSetFor(order, terms.method);
  const shipping = shippingAfter(order, { lines: order.lines, terms, shipping_price });
  return priceLines({ ...order, shipping }).totals;
}

export interface BuyersDetails extends Pick<
  Order,
  "customer" | "billing_address" | "company" | "whatsapp_updates"
> {
  delivery: Delivery;
  /** Today's, for that delivery. */
  terms: ShippingTerms;
  notes?: string | null;
  payment_method: PaymentMethod;
  expected_total: number;
}

export function completeAsBuyer(order: Order, details: BuyersDetails, clock: Clock): OrderChange {
  const { customer, company, delivery, billing_address, whatsapp_updates } = details;
  const { notes = order.notes } = details;
  const left = leftToBuyer(order);
  if (!left) {
    refuseIfFinal(order);
    const given = [customer, company, delivery, notes?.length ? notes : null];
    if (
      stableJson(given) !== stableJson([order.customer, order.company, order.delivery, order.notes])
    ) {
      const message = "This order has its details already. Please contact us to change them.";
      throw new ShopError("already_recorded", message);
    }
    refuseUnlessSeen(order.totals, details.expected_total);
    return isUntouched(order) ? setPaymentMethod(order, details, clock) : { order };
  }
  const amendment = {
    lines: order.lines,
    terms: details.terms,
    delivery,
    is_chosen: true,
    notify: false,
  };
  const priced =
    left === "delivery"
      ? amend(order, { ...amendment, revision: revisionOf(order) }, clock).order
      : order;
  refuseUnlessSeen(priced.totals, details.expected_total);
  const completed = {
    ...priced,
    ...{ customer, company, billing_address, whatsapp_updates },
    notes: notes?.length ? notes : null,
    left_to_buyer: null,
  };
  return { ...setPaymentMethod(completed, details, clock), news: [{ kind: "details_given" }] };
}
