import { DELIVERY_WORDING, type DeliveryMethod } from "../delivery/methods.ts";
import { shippingCharge } from "../delivery/free-shipping.ts";
import type { Delivery } from "../delivery/schemas.ts";
import { describeLine } from "../line/choice.ts";
import type { Line } from "../line/line.ts";
import { newCharge } from "../money/charging.ts";
import { returnsOf } from "../money/returning.ts";
import { formatRand, toCents, toRand } from "../values/rand.ts";
import { ShopError } from "../values/shop-error.ts";
import { stableJson } from "../values/stable-json.ts";
import { jobsFor } from "../workshop/jobs.ts";
import { followJobs } from "../workshop/marking.ts";
import { type Clock, type OrderChange, refuseIfErased, refuseIfFinal } from "./change.ts";
import { goodsHaveLeft } from "./ending.ts";
import { type Order, revisionOf } from "./order.ts";
import { goodsCents, priceLines } from "./pricing.ts";
import { withDelivery } from "./progress.ts";

export interface ShippingTerms {
  method: DeliveryMethod;
  price: number;
  free_from: number | null;
}

export interface Amendment {
  /** The order's, as it was shown. */
  revision: number;
  /** All of them: those that stay have their own ids. */
  lines: Line[];
  delivery: Delivery;
  /** The owner has named the delivery, so it is no longer the buyer's to choose. */
  is_chosen?: boolean;
  /** Today's, for that delivery. */
  terms: ShippingTerms;
  /** Null goes back to the shop's own price. */
  shipping_price?: number | null;
  notify: boolean;
}

export function refuseUnlessAmendable(order: Order, revision: number): void {
  refuseIfFinal(order);
  refuseIfErased(order);
  const refuse = (why: string): never => {
    throw new ShopError("not_allowed", `Order ${order.reference} ${why}`);
  };
  if (goodsHaveLeft(order)) refuse("has left, so its items cannot be changed.");
  if (returnsOf(order).length > 0) refuse("has had items returned, so they cannot be changed.");
  if (revision !== revisionOf(order)) refuse("was changed meanwhile. Look at it again first.");
}

export function isShippingWaived({ shipping_is_set, totals }: Order): boolean {
  return shipping_is_set && totals.shipping_total === 0;
}

/** A set price holds for its own method, as a promotion may be for that one. The owner's waiver holds for any. */
function keepsSetShipping(order: Order, method: DeliveryMethod): boolean {
  if (method === order.delivery.method) return order.shipping_is_set;
  return (order.source !== "site" || order.ships_free === true) && isShippingWaived(order);
}

/**
 * For a link whose delivery is still to be chosen, by the buyer or the owner. A price that the owner
 * set holds for any courier. Collection is free, and that is no waiver.
 */
export function priceSetFor(
  { shipping_is_set, totals }: Order,
  method: DeliveryMethod,
): Amendment["shipping_price"] {
  if (!shipping_is_set) return undefined;
  return method === "free-collection" && totals.shipping_total > 0 ? null : totals.shipping_total;
}

/** A price that the buyer has agreed to stays, unless the change earns or loses free shipping. */
export function shippingAfter(
  order: Order,
  { lines, terms, shipping_price }: Pick<Amendment, "lines" | "terms" | "shipping_price">,
): number {
  if (typeof shipping_price === "number") return shipping_price;
  const agreed = order.totals.shipping_total;
  const isSameMethod = terms.method === order.delivery.method;
  const goods = goodsCents(lines, order.discounts);
  if (shipping_price === null) return shippingCharge(terms.price, toRand(goods), terms.free_from);
  const isSameGoods = goods === goodsCents(order.lines, order.discounts);
  if (keepsSetShipping(order, terms.method) || (isSameMethod && isSameGoods)) return agreed;
  const price = isSameMethod && agreed > 0 ? agreed : terms.price;
  return shippingCharge(price, toRand(goods), terms.free_from);
}

function describeChanges(before: Order, after: Order): string[] {
  const countIn = ({ lines }: Order, { id }: Line): number =>
    lines.find((line) => line.id === id)?.quantity ?? 0;
  const more = (order: Order, than: Order, verb: string): string[] =>
    order.lines.flatMap((line) => {
      const count = line.quantity - countIn(than, line);
      return count > 0 ? `${verb} ${count} × ${describeLine(line)}` : [];
    });
  const { delivery, totals } = after;
  return [
    ...more(after, before, "Added"),
    ...more(before, after, "Removed"),
    stableJson(delivery) !== stableJson(before.delivery) &&
      `Delivery is now ${DELIVERY_WORDING[delivery.method].title}`,
    totals.shipping_total !== before.totals.shipping_total &&
      `Shipping is now ${totals.shipping_total > 0 ? formatRand(totals.shipping_total) : "free"}`,
  ].filter((change) => typeof change === "string");
}

/** A quotation's deposit is a share of the goods. Once money has come, it stands. */
function depositAfter({ source, receipts, deposit_cents, totals }: Order, after: Order): number {
  if (source !== "quotation" || receipts.length > 0 || totals.item_total === 0)
    return deposit_cents;
  return Math.round((deposit_cents * after.totals.item_total) / totals.item_total);
}

/** The one way that lines and totals change. It moves no money: the ledger says what is then due. */
export function amend(order: Order, asked: Amendment, clock: Clock): OrderChange {
  refuseUnlessAmendable(order, asked.revision);
  const isFirstChoice =
    asked.is_chosen && order.left_to_buyer === "delivery" && asked.shipping_price === undefined;
  const amendment = isFirstChoice
    ? { ...asked, shipping_price: priceSetFor(order, asked.terms.method) }
    : asked;
  const { lines, delivery, shipping_price } = amendment;
  const removed = order.lines
    .filter(({ id }) => !lines.some((line) => line.id === id))
    .map((line): Line => ({ ...line, stock_outcome: "released" }));
  const standing = {
    shipping_is_set:
      shipping_price === undefined
        ? keepsSetShipping(order, delivery.method)
        : shipping_price !== null,
    left_to_buyer: amendment.is_chosen ? order.left_to_buyer && "details" : order.left_to_buyer,
  } as const;
  const amended: Order = {
    ...withDelivery(order, delivery, clock),
    ...standing,
    ...priceLines({ ...order, lines, shipping: shippingAfter(order, amendment) }),
    lines,
    removed_lines: [...order.removed_lines, ...removed],
    jobs: jobsFor(lines, order.jobs),
  };
  amended.deposit_cents = depositAfter(order, amended);
  const changes = describeChanges(order, amended);
  if (changes.length === 0) {
    // These change no figure yet, so there is nothing to charge or to tell.
    const isSame =
      standing.shipping_is_set === order.shipping_is_set &&
      standing.left_to_buyer === order.left_to_buyer;
    return { order: isSame ? order : { ...order, ...standing } };
  }

  const charge = {
    ...newCharge("amendment", toCents(amended.totals.total) - toCents(order.totals.total), clock),
    vat_cents: amended.vat_cents - order.vat_cents,
    summary: changes.join("\n"),
  };
  return {
    order: followJobs(order, { ...amended, charges: [...order.charges, charge] }, clock),
    news: amendment.notify ? [{ kind: "order_amended", charge_id: charge.id }] : [],
  };
}
