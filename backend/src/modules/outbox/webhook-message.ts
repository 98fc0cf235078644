import { randomUUID } from "node:crypto";
import type { QueuedMessage } from "@lbl/domain/messages/queued-message";
import type { WebhookEvent } from "@lbl/domain/messages/webhook-schemas";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";

/** The endpoint is the message's audience, so that each has a queue of its own for each order. */
export function webhookMessage(endpoint: { id: string }, event: WebhookEvent): QueuedMessage {
  return {
    key: `webhook:${randomUUID()}`,
    reference: event.type === "test" ? null : event.data.reference,
    channel: "webhook",
    audience: endpoint.id,
    news: { kind: "webhook", event },
  };
}

/** One for each event and endpoint. An endpoint may be removed before they are sent, which withdraws its own. */
export async function webhookMessages(
  database: Knex,
  events: WebhookEvent[],
): Promise<QueuedMessage[]> {
  if (events.length === 0) return [];
  const endpoints = await database<{ id: string }>("webhook_endpoint")
    .select("id")
    .whereNull("deleted_at");
  return events.flatMap((event) => endpoints.map((endpoint) => webhookMessage(endpoint, event)));
}
