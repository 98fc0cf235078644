import { applyAction, type OrderAction } from "@lbl/domain/order/actions";
import type { Order } from "@lbl/domain/order/order";
import { requestOf } from "@lbl/domain/order/requests";
import type { Context, MedusaContainer } from "@medusajs/framework/types";
import { writeOnce } from "../../medusa/write-once";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { announce } from "../../runtime/announcements";
import { readClock } from "../../runtime/clock";
import { findRepeat } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { invoiceChangedOrder } from "../books/issue-invoices";
import { mirrorOrder, needsMirroring } from "./mirror-order";
import { findOrder } from "./orders";

interface Saved {
  order: Order;
  medusaIsBehind: boolean;
}

/** One transaction, and the point of no return: nothing after it can fail the change. */
async function saveChange(
  container: MedusaContainer,
  reference: string | undefined,
  action: OrderAction,
): Promise<Saved> {
  const before = await findOrder(container, reference);
  const sent = requestOf(before, action);
  const isRepeat = sent && (await findRepeat(container, sent.request));
  const change = isRepeat ? { order: before } : applyAction(before, action, readClock());
  const { order } = change;
  const medusaIsBehind = needsMirroring(before, order);
  if (order !== before) {
    const columns = medusaIsBehind ? { mirrored: false } : {};
    const orders = container.resolve(SHOP_ORDER_MODULE);
    const save = (context: Context): Promise<void> =>
      orders.saveOrder(before, change, columns, context);
    await (sent ? writeOnce(orders, sent, save) : save({}));
    await announce(container, "order", [order.reference]);
  }
  return { order, medusaIsBehind };
}

/** The one way that a placed order changes. The rules are in the domain's `order/actions`. */
export async function changeOrder(
  container: MedusaContainer,
  reference: string | undefined,
  action: OrderAction,
): Promise<Order> {
  let invoiced: Promise<void> | undefined;
  const order = await withShopLock(async () => {
    const saved = await saveChange(container, reference, action);
    // Begun at once, as the buyer's page may be watching. The lock does not wait for it.
    invoiced = invoiceChangedOrder(container, saved.order);
    if (saved.medusaIsBehind) await mirrorOrder(container, saved.order);
    return saved.order;
  });
  await invoiced;
  return order;
}
