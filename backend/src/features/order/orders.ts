import { isListed } from "@lbl/domain/money/ledger";
import type { Order } from "@lbl/domain/order/order";
import { parseReference } from "@lbl/domain/values/reference";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { isSameSecret } from "../../runtime/same-secret";

function orderNotFound(): ShopError {
  return new ShopError("not_found", "Order not found. Check the reference, such as LBL-K7MQQ.");
}

/** Takes a reference as it is typed. Finds removed orders too. */
export async function lookUpOrder(
  container: MedusaContainer,
  typed = "",
): Promise<Order | undefined> {
  const reference = parseReference(typed);
  if (!reference) return undefined;
  const [order] = await container.resolve(SHOP_ORDER_MODULE).listOrders({ reference });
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
