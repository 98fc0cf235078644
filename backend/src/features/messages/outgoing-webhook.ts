import { webhookEventSchema } from "@lbl/domain/messages/webhook-schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { z } from "@medusajs/framework/zod";
import { postWebhook } from "../../clients/webhook";
import { OUTBOX_MODULE } from "../../modules/outbox";
import type { OutboxRow } from "./outbox-rows";
import type { OutgoingMessage } from "./outgoing-message";

const news = z.object({ event: webhookEventSchema });

/** Null when its address has been removed. */
export async function outgoingWebhook(
  container: MedusaContainer,
  row: OutboxRow,
): Promise<OutgoingMessage | null> {
  const [endpoint] = await container
    .resolve(OUTBOX_MODULE)
    .listWebhookEndpoints({ id: row.audience });
  if (!endpoint) return null;
  const { event } = news.parse(row.news);
  const text = JSON.stringify(event);
  return {
    to: endpoint.url,
    content: { subject: event.type, text },
    sending: () => postWebhook(endpoint, row.id, text),
  };
}
