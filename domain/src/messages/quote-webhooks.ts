import type { Order } from "../order/order.ts";
import type { QuoteEvent, Revision } from "../quote/story.ts";
import type { QuoteWebhook } from "./webhook-schemas.ts";

const NOTHING = { number: null, revision: null, total: null, reference: null };

const TOLD_AS = {
  quoted: ["quote.sent", "owner"],
  priced: ["quote.sent", "owner"],
  declined: ["quote.declined", "owner"],
  change_asked: ["quote.change_requested", "customer"],
  turned_down: ["quote.declined", "customer"],
} as const;

export function requestWebhook(
  id: string,
  by: "customer" | "owner",
  timestamp: string,
): QuoteWebhook {
  return { type: "quote.requested", timestamp, data: { ...NOTHING, id, by } };
}

/** `latest` is the request's latest revision, which may be this event. */
export function eventWebhook(id: string, event: QuoteEvent, latest?: Revision): QuoteWebhook {
  const [type, by] = TOLD_AS[event.kind];
  const about =
    event.kind === "priced"
      ? { total: event.price }
      : latest && { number: latest.number, revision: latest.revision, total: latest.total };
  return { type, timestamp: event.at, data: { ...NOTHING, ...about, id, by } };
}

/** For an order that has just been placed. */
export function acceptanceWebhooks({
  quotation,
  reference,
  totals,
  placed_at,
}: Order): QuoteWebhook[] {
  if (!quotation) return [];
  const data = { ...quotation, by: "customer", total: totals.item_total, reference } as const;
  return [{ type: "quote.accepted", timestamp: placed_at, data }];
}
