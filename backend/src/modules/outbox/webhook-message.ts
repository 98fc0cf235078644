import { randomUUID } from "node:crypto";
import type { QueuedMessage } from "@lbl/domain/messages/queued-message";
import type { WebhookEvent } from "@lbl/domain/messages/webhook-schemas";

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
