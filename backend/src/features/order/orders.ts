import { isListed } from "@lbl/domain/money/standing";
import type { Order } from "@lbl/domain/order/order";
import { parseReference } from "@lbl/domain/values/reference";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { FindConfig, MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import type { OrderRow } from "../../modules/shop-order/order-rows";
import { readOrders } from "../../modules/shop-order/order-store";
import { poolOf } from "../../runtime/database";
import { isSameSecret } from "../../runtime/same-secret";

function orderNotFound(): ShopError {
  return new ShopError("not_found", "Order not found. Check the reference, such as LBL-K7MQQ.");
}

export type OrderFilters = Record<string, unknown>;

/** In the order of `references`, leaving out those that name no order. */
export function ordersNamed(container: MedusaContainer, references: string[]): Promise<Order[]> {
  return readOrders(poolOf(container), "reference", references);
}

/** The placed orders whose rows match. */
export async function listOrders(
  container: MedusaContainer,
  filters: OrderFilters,
  config: Pick<FindConfig<OrderRow>, "order" | "take"> = {},
): Promise<Order[]> {
  const rows = await container
    .resolve(SHOP_ORDER_MODULE)
    .listShopOrders(
      { ...filters, placement: "placed" },
      { ...config, select: ["id", "reference"] },
    );
  return ordersNamed(
    container,
    rows.map(({ reference }) => reference),
  );
}

/** Takes a reference as it is typed. Finds removed orders too. */
export async function lookUpOrder(
  container: MedusaContainer,
  typed = "",
): Promise<Order | undefined> {
  const reference = parseReference(typed);
  if (!reference) return undefined;
  const [order] = await ordersNamed(container, [reference]);
  return order;
}

export async function findOrder(container: MedusaContainer, reference?: string): Promise<Order> {
  const order = await lookUpOrder(container, reference);
  if (!order) throw orderNotFound();
  return order;
}

export async function findListedOrder(
  container: MedusaContainer,
  reference?: string,
): Promise<Order> {
  const order = await findOrder(container, reference);
  if (!isListed(order)) throw orderNotFound();
  return order;
}

export function isKeyOf(order: Order, key = ""): boolean {
  return isSameSecret(key, order.key);
}

/** A wrong key looks like no such order. */
export async function findOwnOrder(
  container: MedusaContainer,
  reference: string | undefined,
  key: string,
): Promise<Order> {
  const order = await findListedOrder(container, reference);
  if (!isKeyOf(order, key)) throw orderNotFound();
  return order;
}
