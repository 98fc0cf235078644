import { deliveryObstacle } from "@lbl/domain/delivery/boxes";
import { isUntouched } from "@lbl/domain/order/deadlines";
import type { PreparedOrder } from "@lbl/domain/order/new-order";
import type { Order } from "@lbl/domain/order/order";
import { refuseUnlessSeen } from "@lbl/domain/order/pricing";
import { priceWithDelivery, refuseUnlessOpen } from "@lbl/domain/quotation/accepting";
import type { AcceptRequest } from "@lbl/domain/quotation/schemas";
import { hasDeposit } from "@lbl/domain/quote/quotation-terms";
import { orderOfRevision } from "@lbl/domain/quote/story";
import { localDate } from "@lbl/domain/values/calendar";
import { toCents } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withOrderedIds } from "../../medusa/cart-draft";
import { LOCKER_MODULE } from "../../modules/locker";
import { currentTime } from "../../runtime/clock";
import { asFarAsStockGoes } from "../checkout/line-stock";
import { placeEntered } from "../checkout/place-entered";
import { findShippingOption } from "../checkout/price-basket";
import { todaysVat } from "../checkout/todays-vat";
import { readGoods } from "../delivery/parcel";
import { checkPaymentMethod } from "../money/payment";
import { choosePayment } from "../order/choose-payment";
import { findOrder } from "../order/orders";
import { readSettings } from "../platform/settings";
import { openQuotation } from "./quotations";

async function prepare(
  container: MedusaContainer,
  id: string,
  request: AcceptRequest,
): Promise<PreparedOrder> {
  const {
    customer,
    payment_method,
    whatsapp_updates,
    company = null,
    billing_address = null,
  } = request;
  const opened = await openQuotation(container, { ...request, id });
  const { revision } = opened;
  refuseUnlessOpen(opened, revision, localDate(currentTime()));

  const delivery = await container
    .resolve(LOCKER_MODULE)
    .settleDelivery(request.delivery, "delivery.locker_code");
  const obstacle = deliveryObstacle(
    delivery.method,
    customer.phone,
    await readGoods(container, revision.lines),
  );
  if (obstacle) throw invalidField(obstacle.path, obstacle.message);
  const vat = await todaysVat(container);
  const priced = priceWithDelivery(
    revision,
    await findShippingOption(container, delivery.method),
    vat,
  );
  refuseUnlessSeen(priced.totals, request.expected_total);
  const deposit = hasDeposit(revision) ? revision.deposit : 0;
  checkPaymentMethod(payment_method, deposit || priced.totals.total, await readSettings(container));

  return {
    ...{
      ...priced,
      customer,
      company,
      billing_address,
      delivery,
      vat,
      payment_method,
      whatsapp_updates,
    },
    source: "quotation",
    quotation: { id, number: revision.number, revision: revision.revision },
    lines: await asFarAsStockGoes(container, withOrderedIds(revision.lines, "ordli")),
    notes: request.notes?.length ? request.notes : null,
    discounts: [],
    promo_code: null,
    shipping_is_set: false,
    deposit_cents: toCents(deposit),
  };
}

/** A revision makes one order. A repeat may change how it is paid. With other details it is a 409 that names the order. */
export async function acceptQuotation(
  container: MedusaContainer,
  id = "",
  request: AcceptRequest,
): Promise<Order> {
  // Outside the lock, so that a wrong key never waits for it.
  const opened = await openQuotation(container, { ...request, id });
  if (orderOfRevision(opened, opened.revision)?.cancelled)
    refuseUnlessOpen(opened, opened.revision, localDate(currentTime()));
  const { customer, delivery, company = null, billing_address = null, payment_method } = request;
  const body = { customer, delivery, company, billing_address, notes: request.notes ?? "" };
  const once = { scope: `accept ${id}`, request_id: String(request.revision), body };
  const order = await placeEntered(container, { ...once, sell_anyway: false }, async () => ({
    order: await prepare(container, id, request),
    news: [{ kind: "order_placed" }],
  }));
  if (order.payment_method === payment_method || !isUntouched(order)) return order;
  await choosePayment(container, order, payment_method);
  return findOrder(container, order.reference);
}
