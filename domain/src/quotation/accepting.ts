import { shippingCharge } from "../delivery/free-shipping.ts";
import type { ShippingTerms } from "../order/amending.ts";
import type { Order } from "../order/order.ts";
import { priceLines } from "../order/pricing.ts";
import { longDate } from "../quote/quotation-terms.ts";
import {
  orderOfRevision,
  quotationName,
  quotationState,
  type Revision,
  type Story,
} from "../quote/story.ts";
import { ShopError } from "../values/shop-error.ts";

/** Delivery is charged as in the shop, free from the same amount. */
export function priceWithDelivery(
  { lines, total }: Revision,
  { price, free_from }: ShippingTerms,
  vat: Order["vat"],
): ReturnType<typeof priceLines> {
  return priceLines({
    lines,
    discounts: [],
    shipping: shippingCharge(price, total, free_from),
    vat,
  });
}

export function refuseUnlessOpen(story: Story, revision: Revision, today: string): void {
  const state = quotationState(story, revision, today);
  if (state === "open") return;
  const reference = orderOfRevision(story, revision)?.reference;
  const why = {
    accepted: `has been accepted, as order ${reference}.`,
    replaced: "has been replaced. Please look at our latest offer.",
    expired: `expired on ${longDate(revision.valid_until)}. Ask us to renew it.`,
    declined: "was declined. Ask us to renew it.",
    withdrawn: "has been withdrawn.",
    cancelled: `became order ${reference}, which was cancelled. Ask us to renew it.`,
  };
  throw new ShopError("not_allowed", `${quotationName(revision)} ${why[state]}`);
}
