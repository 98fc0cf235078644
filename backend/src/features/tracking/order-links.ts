import type { Order } from "@lbl/domain/order/order";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import { LIMITS } from "@lbl/domain/values/limits";
import type { MedusaContainer } from "@medusajs/framework/types";
import { enqueue } from "../../modules/outbox/queue";
import { poolOf } from "../../runtime/database";
import { listOrders } from "../order/orders";

/** The newest first. */
export async function ordersToLink(container: MedusaContainer, email?: string): Promise<Order[]> {
  if (!email) return [];
  return listOrders(
    container,
    { email, listed: true },
    { order: { placed_at: "DESC" }, take: LIMITS.rememberedOrders },
  );
}

/** Once an hour at most, whoever asks. An address that has no order is not stored. */
export async function sendOrderLinks(container: MedusaContainer, email: string): Promise<void> {
  const [newest] = await ordersToLink(container, email);
  if (!newest) return;
  const { reference } = newest;
  const key = `${reference}:orders_asked:${Math.floor(Date.now() / HOUR_MS)}`;
  await enqueue(poolOf(container), [
    { key, reference, channel: "email", audience: "buyer", news: { kind: "orders_asked" } },
  ]);
}
