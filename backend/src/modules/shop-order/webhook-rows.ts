import { randomUUID } from "node:crypto";
import type { WebhookEvent } from "@lbl/domain/messages/webhook-schemas";
import type { InferTypeOf } from "@medusajs/framework/types";
import type { OutboxMessage } from "./models/outbox-message";

type NewRow = Partial<InferTypeOf<typeof OutboxMessage>>;

/** The endpoint is the message's audience, so that each has a queue of its own for each order. */
export function webhookRow(endpoint: { id: string }, event: WebhookEvent): NewRow {
  return {
    key: `webhook:${randomUUID()}`,
    reference: event.type === "test" ? null : event.data.reference,
    channel: "webhook",
    audience: endpoint.id,
    news: { kind: "webhook", event },
    send_after: new Date(),
  };
}
