import { join } from "node:path";
import { SAMPLE_QUOTES } from "@lbl/demo/business/quotes";
import type { GoodsOrder, QuotedOrder, SampleOrder } from "@lbl/demo/business/sample-order";
import { feeOf, writePayment } from "@lbl/demo/practice-payfast/payments";
import { checkoutRequest } from "@lbl/domain/checkout/schemas";
import type { OrderAction } from "@lbl/domain/order/actions";
import type { Order } from "@lbl/domain/order/order";
import { ownerOrderRequest } from "@lbl/domain/order/owner-requests";
import { acceptRequest } from "@lbl/domain/quotation/schemas";
import { toCents } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "../../features/catalog/catalog-view";
import { placeEntered } from "../../features/checkout/place-entered";
import { placeOwnerOrder } from "../../features/checkout/place-owner-order";
import { priceBasket } from "../../features/checkout/price-basket";
import type { SampleBusiness } from "../../features/demo/sample-business";
import { acceptQuotation } from "../../features/quotation/accept-quotation";
import { findQuote } from "../../features/quote/quotes";
import { withOrderedIds } from "../../medusa/cart-draft";
import { LOCKER_MODULE } from "../../modules/locker";
import { environment } from "../../runtime/environment";

function deliveryOf({ locker, door }: SampleOrder): object {
  if (locker) return { method: "locker-to-locker", locker_code: locker };
  return door ? { method: "locker-to-door", ...door } : { method: "free-collection" };
}

/** What the shopper or the owner would send. */
async function requestOf(container: MedusaContainer, sample: GoodsOrder): Promise<object> {
  const { entries } = await readCatalog(container);
  const items = sample.items.map(({ handle, color, bundle, quantity = 1 }) => {
    const product = entries.find(({ forOwner }) => forOwner.handle === handle)?.forOwner;
    const pack = product?.bundles.find(({ title }) => title === bundle);
    return pack
      ? { variant_id: pack.variant_id, quantity, colors: { [color]: pack.unit_count } }
      : { variant_id: product?.variant_id, quantity, color };
  });
  return { items, customer: sample.buyer, notes: sample.notes, delivery: deliveryOf(sample) };
}

/** The practice page is told of it too, so that it can be refunded there. */
async function payByCard(serial: number, cents: number): Promise<OrderAction> {
  const source_id = String(serial + 1);
  const folder = join(environment().DATA_DIR, "practice-payments");
  await writePayment(folder, source_id, { notice: "", cents, refundedCents: 0 });
  return { type: "recordReceipt", source: "payfast", source_id, cents, fee_cents: feeOf(cents) };
}

/** Priced as a shopper's basket is, and placed without the cart, which would double the time. */
async function buyOnSite(
  container: MedusaContainer,
  sample: GoodsOrder,
  serial: number,
): Promise<Order> {
  const asked = checkoutRequest.parse(await requestOf(container, sample));
  const request = { scope: "sample", request_id: String(serial), body: {}, sell_anyway: false };
  return placeEntered(container, request, async () => {
    const details = {
      ...{ customer: asked.customer, company: null, billing_address: null, notes: null },
      delivery: await container.resolve(LOCKER_MODULE).settleDelivery(asked.delivery, "delivery"),
    };
    const basket = { ...details, items: asked.items, promoCodes: [] };
    const { lines, totals, terms } = await priceBasket(container, basket);
    const isByCard = sample.pays === "payfast";
    return {
      order: {
        ...{ ...details, ...terms, totals, lines: withOrderedIds(lines, "ordli") },
        ...{ source: "site", promo_code: null, deposit_cents: 0, whatsapp_updates: false },
        payment_method: isByCard ? "payfast" : "bank-transfer",
      },
      actions: isByCard ? [await payByCard(serial, toCents(totals.total))] : [],
      news: [],
    };
  });
}

async function enter(
  container: MedusaContainer,
  sample: GoodsOrder,
  serial: number,
): Promise<Order> {
  const request = ownerOrderRequest.parse({
    ...(await requestOf(container, sample)),
    ...(sample.via === "counter" && { handed_over: true, payment: { method: sample.pays } }),
    request_id: `sample ${serial}`,
    discount: sample.discount,
  });
  return placeOwnerOrder(container, request);
}

async function accept(
  container: MedusaContainer,
  sample: QuotedOrder,
  { quote_ids }: SampleBusiness,
): Promise<Order> {
  const { buyer, offer } = sample.quote;
  const { id, quotation } = await findQuote(
    container,
    quote_ids[SAMPLE_QUOTES.indexOf(sample.quote)],
  );
  const request = acceptRequest.parse({
    ...{ key: quotation?.key, revision: 1, expected_total: quotation?.total },
    ...{ customer: buyer, delivery: deliveryOf(sample), payment_method: sample.pays },
    company: offer?.company && { name: offer.company, address: "4 Sample Road\nBloemfontein" },
    accepted_terms: true,
  });
  return acceptQuotation(container, id, request);
}

/** Trying again gives the same order. */
export function placeSample(
  container: MedusaContainer,
  sample: SampleOrder,
  serial: number,
  business: SampleBusiness,
): Promise<Order> {
  if (sample.via === "quotation") return accept(container, sample, business);
  return (sample.via === "site" ? buyOnSite : enter)(container, sample, serial);
}
