import { applyAction, type OrderAction } from "@lbl/domain/order/actions";
import type { OrderNews } from "@lbl/domain/order/change";
import { newOrder, type PreparedOrder } from "@lbl/domain/order/new-order";
import type { Order } from "@lbl/domain/order/order";
import type { SentRequest } from "@lbl/domain/values/sent-request";
import { skipQueue } from "@lbl/domain/workshop/shelf-orders";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { reserveReference } from "../../modules/shop-order/placements";
import { announce } from "../../runtime/announcements";
import { readClock } from "../../runtime/clock";
import { poolOf } from "../../runtime/database";
import { withShopLock } from "../../runtime/shop-lock";
import { type Placement, placeOrderWorkflow } from "../../workflows/place-order";
import { invoiceChangedOrder } from "../books/issue-invoices";
import { mirrorOrder } from "../order/mirror-order";
import { announceStockOf } from "../order/mirror-stock";
import { readRates } from "../report/rates";
import { withPromise } from "../workshop/dispatch";

export interface Prepared extends Pick<Placement, "draft" | "cart"> {
  order: PreparedOrder;
  news: OrderNews[];
  /** What has happened to it already, such as its payment. It is placed with these or not at all. */
  actions?: OrderAction[];
  request?: SentRequest;
  /** The one that it has already. It must be free. */
  reference?: string;
}

/** Where an order comes from. Both run under the shop's lock. */
export interface OrderSource {
  /** The order that an earlier try has made. */
  findPlaced: () => Promise<Order | undefined>;
  /** Runs every check, and prices the order. */
  prepare: () => Promise<Prepared>;
}

async function place(container: MedusaContainer, prepared: Prepared): Promise<Order> {
  const { draft, cart, actions = [], request } = prepared;
  const { id, reference, key } = await reserveReference(
    poolOf(container),
    cart?.id ?? null,
    prepared.reference,
  );
  const ids = {
    ...{ id, reference, key },
    medusa_order_id: generateEntityId(undefined, "order"),
    payment_collection_id: generateEntityId(undefined, "pay_col"),
  };
  const clock = readClock();
  const news = [...prepared.news];
  let order = newOrder(prepared.order, ids, clock);
  let is_quiet: boolean | undefined;
  for (const action of actions) {
    const change = applyAction(order, action, clock);
    order = change.order;
    is_quiet ||= change.is_quiet;
    news.push(...(change.news ?? []));
  }
  order = await withPromise(container, skipQueue(order, clock));
  const sent = request && { request, outcome: { id, summary: `Order ${reference} was made.` } };
  const rates = await readRates(container, [{ before: null, change: { order } }]);
  const input = { order, news, is_quiet, draft, cart, sent, rates };
  await placeOrderWorkflow(container).run({ input });
  await Promise.all([
    announceStockOf(container, order.lines),
    announce(container, "order", [reference]),
  ]);
  if (order.receipts.length > 0) await mirrorOrder(container, order);
  return order;
}

/** The one way that an order comes to be. Trying again gives the same order. */
export async function placeOrder(container: MedusaContainer, source: OrderSource): Promise<Order> {
  const order = await withShopLock(
    async () => (await source.findPlaced()) ?? place(container, await source.prepare()),
  );
  // It may be paid already.
  await invoiceChangedOrder(container, order);
  return order;
}
