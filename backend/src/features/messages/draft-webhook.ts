import { webhookEventSchema } from "@lbl/domain/messages/webhook-schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { z } from "@medusajs/framework/zod";
import { postWebhook } from "../../clients/webhook";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import type { OutboxRow } from "./outbox-rows";
import type { OutgoingMessage } from "./outgoing-message";

const news = z.object({ event: webhookEventSchema });

/** Null when its address has been removed. */
export async function draftWebhook(
  container: MedusaContainer,
  row: OutboxRow,
): Promise<OutgoingMessage | null> {
  const [endpoint] = await container
    .resolve(SHOP_ORDER_MODULE)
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
