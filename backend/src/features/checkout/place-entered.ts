import type { PreparedOrder } from "@lbl/domain/order/new-order";
import type { Order } from "@lbl/domain/order/order";
import { CURRENCY } from "@lbl/domain/values/rand";
import type { SentRequest } from "@lbl/domain/values/sent-request";
import type { MedusaContainer } from "@medusajs/framework/types";
import { draftAddress } from "../../medusa/cart-draft";
import { guestCustomer } from "../../medusa/guests";
import { itemsOf } from "../../medusa/order-draft";
import { readShopIds } from "../../medusa/shop-ids";
import { readOrders } from "../../modules/shop-order/order-store";
import { poolOf } from "../../runtime/database";
import { findRepeat } from "../../runtime/requests";
import { shippingOf } from "../order/mirror-lines";
import { checkLineStock, raiseStockFor, withShelfShares } from "./line-stock";
import { placeOrder, type Prepared } from "./place-order";

export async function draftOf(
  container: MedusaContainer,
  order: PreparedOrder,
): Promise<Prepared["draft"]> {
  const { region_id, sales_channel_id } = await readShopIds(container);
  const guest = order.customer.email ? await guestCustomer(container, order.customer.email) : null;
  return {
    region_id,
    sales_channel_id,
    currency_code: CURRENCY,
    customer_id: guest?.id,
    email: guest?.email,
    shipping_address: draftAddress(order.customer, order.delivery),
    metadata: { notes: order.notes, company: order.company ?? undefined },
    items: itemsOf(order),
    shipping_methods: [await shippingOf(container, order)],
  };
}

/** Places an order that has no cart, once for each request. A pause does not stop it. */
export function placeEntered(
  container: MedusaContainer,
  { sell_anyway, ...request }: SentRequest & { sell_anyway: boolean },
  enter: () => Promise<Pick<Prepared, "order" | "news" | "actions">>,
): Promise<Order> {
  return placeOrder(container, {
    async findPlaced() {
      const id = await findRepeat(container, request);
      return id ? (await readOrders(poolOf(container), "id", [id]))[0] : undefined;
    },
    async prepare() {
      const entered = await enter();
      const draft = await draftOf(container, entered.order);
      const lines = await withShelfShares(container, entered.order.lines);
      if (sell_anyway) await raiseStockFor(container, lines);
      await checkLineStock(container, lines);
      return { ...entered, order: { ...entered.order, lines }, draft, cart: null, request };
    },
  });
}
