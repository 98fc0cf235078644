import { orderAlerts } from "@lbl/domain/alert/order-alerts";
import { orderEvents } from "@lbl/domain/messages/order-events";
import { messagesFor } from "@lbl/domain/messages/order-messages";
import { acceptanceWebhooks } from "@lbl/domain/messages/quote-webhooks";
import type { OrderChange } from "@lbl/domain/order/change";
import type { Order } from "@lbl/domain/order/order";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { alertMessages } from "./alert-message";
import { enqueue, withdraw } from "./queue";
import { webhookMessages } from "./webhook-message";

/** Queues a change's news, webhooks and alerts, and withdraws what it retracts. `before` is null for a new order. */
export async function queueOrderMessages(
  transaction: Knex,
  before: Order | null,
  { order, news = [], retracted = [], is_quiet }: OrderChange,
): Promise<void> {
  if (is_quiet) return;
  const events = [
    ...(before ? [] : acceptanceWebhooks(order)),
    ...orderEvents(before, order, new Date().toISOString()),
  ];
  const alerts = news.map((item) => orderAlerts(order, item));
  await enqueue(transaction, [
    ...news.flatMap((item) => messagesFor(order, item)),
    ...(await webhookMessages(transaction, events)),
    ...(await alertMessages(
      transaction,
      alerts.flatMap(({ told }) => told ?? []),
    )),
  ]);
  const needless = [
    ...retracted.flatMap((item) => messagesFor(order, item)),
    ...(await alertMessages(
      transaction,
      alerts.flatMap(({ dropped }) => dropped ?? []),
    )),
  ];
  await withdraw(
    transaction,
    "key",
    needless.map(({ key }) => key),
  );
}
