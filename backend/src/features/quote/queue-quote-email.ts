import { createHash } from "node:crypto";
import type { QuoteNews } from "@lbl/domain/quote/news";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { generateEntityId } from "@medusajs/framework/utils";

/** For a quote's `fingerprint`. */
export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url");

/** Every message about a quote has a key that starts with this. */
export const messageKeyOf = (quoteId: string): string => `quote:${quoteId}:`;

/** In the transaction that gives cause for it. Announce `outbox` once that is committed. */
export async function queueQuoteEmail(
  transaction: Knex.Transaction,
  audience: "owner" | "buyer",
  news: QuoteNews,
): Promise<void> {
  const id = generateEntityId(undefined, "msg");
  const key = messageKeyOf(news.quote_id) + id;
  const row = { id, key, channel: "email", audience, news, send_after: new Date() };
  await transaction("outbox_message").insert(row);
}
