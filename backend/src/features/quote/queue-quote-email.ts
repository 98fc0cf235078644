import { createHash, randomUUID } from "node:crypto";
import { quoteAlerts } from "@lbl/domain/alert/customer-alerts";
import type { QuoteNews } from "@lbl/domain/quote/news";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { alertMessages } from "../../modules/outbox/alert-message";
import { enqueue } from "../../modules/outbox/queue";

/** For a quote's `fingerprint`. */
export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url");

/** Every message about a quote has a key that starts with this. */
export const messageKeyOf = (quoteId: string): string => `quote:${quoteId}:`;

/** With any alert to the owner's devices, in the transaction that gives cause for it. */
export async function queueQuoteEmail(
  transaction: Knex.Transaction,
  audiences: ("owner" | "buyer")[],
  news: QuoteNews,
): Promise<void> {
  const newKey = (): string => messageKeyOf(news.quote_id) + randomUUID();
  await enqueue(transaction, [
    ...audiences.map((audience) => ({ key: newKey(), channel: "email" as const, audience, news })),
    ...(await alertMessages(transaction, quoteAlerts(newKey(), news))),
  ]);
}
