import { deliveryObstacle, sizeObstacle } from "@lbl/domain/delivery/boxes";
import { ledgerOf } from "@lbl/domain/money/ledger";
import type { Payment } from "@lbl/domain/money/schemas";
import { leftToBuyer, totalsBy } from "@lbl/domain/order/completing";
import type { Order } from "@lbl/domain/order/order";
import type { CompleteRequest, Completion } from "@lbl/domain/tracking/schemas";
import { toRand } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readShippingOptions } from "../../medusa/shipping-options";
import { LOCKER_MODULE } from "../../modules/locker";
import { findShippingOption } from "../checkout/price-basket";
import { readGoods } from "../delivery/parcel";
import { checkPaymentMethod, paymentFor } from "../money/payment";
import { agreedShipping } from "../order/agreed-shipping";
import { changeOrders, type Step, tryStep } from "../order/change-order";
import { findOwnOrder } from "../order/orders";
import { readSettings } from "../platform/settings";

/** Null unless the order waits for its buyer's details. */
export async function completionOf(
  container: MedusaContainer,
  order: Order,
): Promise<Completion | null> {
  const left = leftToBuyer(order);
  if (left !== "delivery") return left && { methods: [] };
  const [options, goods] = await Promise.all([
    readShippingOptions(container),
    readGoods(container, order.lines),
  ]);
  return {
    methods: options.map((terms) => ({
      ...totalsBy(order, terms),
      method: terms.method,
      obstacle: sizeObstacle(terms.method, goods),
    })),
  };
}

async function stepOf(
  container: MedusaContainer,
  order: Order,
  { delivery: choice, billing_address = null, company = null, ...given }: CompleteRequest,
): Promise<Step> {
  const left = leftToBuyer(order);
  if (left === "delivery" && !choice) throw invalidField("delivery", "Shipping method required.");
  const delivery =
    choice && left !== "details"
      ? await container.resolve(LOCKER_MODULE).settleDelivery(choice, "delivery.locker_code")
      : order.delivery;
  // The owner has judged whether the goods fit a delivery that they chose.
  const goods = left === "delivery" ? await readGoods(container, order.lines) : [];
  const obstacle = deliveryObstacle(delivery.method, given.customer.phone, goods);
  if (obstacle) throw invalidField(obstacle.path, obstacle.message);
  const findTerms = left === "delivery" ? findShippingOption : agreedShipping;
  const terms = await findTerms(container, delivery.method);
  return [order, { type: "completeAsBuyer", ...given, billing_address, company, delivery, terms }];
}

/** Takes the buyer's details, and gives how to pay. A repeat changes nothing, and gives the same. */
export async function completeOrder(
  container: MedusaContainer,
  reference: string | undefined,
  request: CompleteRequest,
): Promise<Payment | null> {
  const settings = await readSettings(container);
  // Outside the lock, so that a wrong key never waits for it.
  await findOwnOrder(container, reference, request.key);
  const completed = await changeOrders(container, async () => {
    const order = await findOwnOrder(container, reference, request.key);
    const step = await stepOf(container, order, request);
    const { dueNow } = ledgerOf((await tryStep(container, step)).order);
    checkPaymentMethod(request.payment_method, toRand(dueNow), settings);
    return { steps: [step] };
  });
  return completed.confirming ? null : paymentFor(completed, settings);
}
