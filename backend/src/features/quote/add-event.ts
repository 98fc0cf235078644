import { eventWebhook } from "@lbl/domain/messages/quote-webhooks";
import {
  type QuoteEvent,
  quoteEventSchema,
  revisionsOf,
  STATE_AFTER,
} from "@lbl/domain/quote/story";
import { foldText } from "@lbl/domain/values/folded-text";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { generateEntityId } from "@medusajs/framework/utils";
import { enqueue } from "../../modules/outbox/queue";
import { webhookMessages } from "../../modules/outbox/webhook-message";
import type { WholeQuote } from "./quotes";

/**
 * Adds to a request's story, with the state and the webhook that follow. The request must have been
 * read under the shop's lock: an event decides whether an order can be placed, and at what price.
 */
export async function addEvent(
  transaction: Knex.Transaction,
  { quote: { id }, events }: WholeQuote,
  event: QuoteEvent,
  columns: { fingerprint?: string; key?: string } = {},
): Promise<void> {
  await transaction("quote_event").insert({
    id: generateEntityId(undefined, "qevent"),
    quote_id: id,
    position: events.length,
    contents: quoteEventSchema.parse(event),
  });
  const words = event.kind === "quoted" ? [event.number, event.company] : [event.message];
  await transaction("quote")
    .where({ id })
    .update({
      fingerprint: null,
      ...columns,
      state: STATE_AFTER[event.kind],
      ...(event.kind !== "change_asked" && {
        valid_until: event.kind === "quoted" ? event.valid_until : null,
      }),
      search_text: transaction.raw("search_text || ?", ` ${foldText(words.join(" "))}`),
      updated_at: event.at,
    });
  const webhook = eventWebhook(id, event, revisionsOf([...events, event]).at(-1));
  await enqueue(transaction, await webhookMessages(transaction, [webhook]));
}
