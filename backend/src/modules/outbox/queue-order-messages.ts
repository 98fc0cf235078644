import { orderEvents } from "@lbl/domain/messages/order-events";
import { messagesFor } from "@lbl/domain/messages/order-messages";
import type { OrderChange } from "@lbl/domain/order/change";
import type { Order } from "@lbl/domain/order/order";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { enqueue, withdraw } from "./queue";
import { webhookMessage } from "./webhook-message";

/**
 * Queues a change's news and webhooks, and withdraws what it retracts. `before` is null for a new
 * order. An endpoint may be removed before this is committed: its sender then withdraws the webhook.
 */
export async function queueOrderMessages(
  transaction: Knex,
  before: Order | null,
  { order, news = [], retracted = [] }: OrderChange,
): Promise<void> {
  const events = orderEvents(before, order, new Date().toISOString());
  const endpoints =
    events.length > 0
      ? await transaction<{ id: string }>("webhook_endpoint").select("id").whereNull("deleted_at")
      : [];
  await enqueue(transaction, [
    ...news.flatMap((item) => messagesFor(order, item)),
    ...events.flatMap((event) => endpoints.map((endpoint) => webhookMessage(endpoint, event))),
  ]);
  const keys = retracted.flatMap((item) => messagesFor(order, item)).map(({ key }) => key);
  await withdraw(transaction, "key", keys);
}
