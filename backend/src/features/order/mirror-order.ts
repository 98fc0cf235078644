import { isDeepStrictEqual } from "node:util";
import type { Order } from "@lbl/domain/order/order";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules, OrderStatus } from "@medusajs/framework/utils";
import { draftAddress } from "../../medusa/cart-draft";
import { medusaStatusOf } from "../../medusa/order-draft";
import { readOrderState } from "../../medusa/order-state";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { readOrders } from "../../modules/shop-order/order-store";
import { poolOf } from "../../runtime/database";
import { asError } from "../../runtime/logging";
import { withShopLock } from "../../runtime/shop-lock";
import { mirrorLines } from "./mirror-lines";
import { mirrorPayments } from "./mirror-payments";
import { returnPromotionUses } from "./mirror-promotions";
import { mirrorReturns } from "./mirror-returns";
import { mirrorStock } from "./mirror-stock";

/** The parts of an order that Medusa keeps a record of. A status is not one of them. */
const MIRRORED = [
  "receipts",
  "refunds",
  "payment_method",
  "lines",
  "charges",
  "customer",
  "delivery",
] as const;

export function needsMirroring(before: Order, after: Order): boolean {
  return MIRRORED.some((part) => !isDeepStrictEqual(before[part], after[part]));
}

const NO_STREET = { address_1: "", address_2: "", city: "", province: "", postal_code: "" };

/** Medusa's own cancel workflow would record a refund that nobody made, so its module is used. */
async function mirrorState(container: MedusaContainer, order: Order): Promise<void> {
  const orders = container.resolve(Modules.ORDER);
  const id = order.medusa_order_id;
  const { status, email, shipping_address } = await readOrderState(container, id);
  if ((email ?? "") !== order.customer.email)
    await orders.updateOrders(id, { email: order.customer.email });
  const address = { ...NO_STREET, ...draftAddress(order.customer, order.delivery) };
  const stored = new Map<string, unknown>(Object.entries(shipping_address ?? {}));
  const differs = Object.entries(address).some(
    ([name, value]) => (stored.get(name) ?? "") !== (value ?? ""),
  );
  if (shipping_address && differs)
    await orders.updateOrderAddresses({ ...address, id: shipping_address.id });

  const wanted = medusaStatusOf(order);
  if (status === wanted.valueOf() || status === OrderStatus.ARCHIVED.valueOf()) return;
  // Only an order from the old site leaves a final state.
  if (status !== OrderStatus.PENDING.valueOf()) await orders.updateOrders(id, { status: wanted });
  else await (order.status === "cancelled" ? orders.cancel(id) : orders.completeOrder(id));
}

/**
 * Brings Medusa's records in line with an order that has already been saved. A failure leaves the
 * order marked for `mirrorPendingOrders`, and does not fail the change. Call it under the lock.
 */
export async function mirrorOrder(container: MedusaContainer, order: Order): Promise<void> {
  const failures: unknown[] = [];
  // One part's failure holds up no other: an erased address must leave Medusa whatever else is wrong.
  for (const mirror of [
    mirrorStock,
    mirrorReturns,
    returnPromotionUses,
    mirrorLines,
    mirrorPayments,
    mirrorState,
  ]) {
    await mirror(container, order).catch((error: unknown) => failures.push(error));
  }
  const row = poolOf(container)("shop_order").where({ id: order.id });
  const noted =
    failures.length > 0
      ? row.increment("mirror_failures")
      : row.update({ mirrored: true, mirror_failures: 0 });
  await noted.catch((error: unknown) => failures.push(error));
  if (failures.length > 0) {
    const message = `Medusa's records of ${order.reference} are behind, and will be retried`;
    logger.error(message, asError(failures[0]));
  }
}

export async function mirrorPendingOrders(container: MedusaContainer): Promise<void> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  for (const { id } of await shopOrders.listShopOrders({ mirrored: false }, { select: ["id"] })) {
    await withShopLock(async () => {
      for (const order of await readOrders(poolOf(container), "id", [id]))
        await mirrorOrder(container, order);
    });
  }
}
