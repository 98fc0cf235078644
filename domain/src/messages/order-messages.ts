import { liveReceipts } from "../money/standing.ts";
import { type OrderNews, UNDO_SECONDS } from "../order/change.ts";
import { isUntouched } from "../order/deadlines.ts";
import { liveHistory, type Order } from "../order/order.ts";
import type { Channel } from "./outbox.ts";
import type { QueuedMessage } from "./queued-message.ts";

function occasion(news: OrderNews): string {
  if ("entry_id" in news) return `${news.kind}:${news.entry_id}`;
  if ("charge_id" in news) return `${news.kind}:${news.charge_id}`;
  if ("receipt_id" in news) return `${news.kind}:${news.receipt_id}`;
  return "request_id" in news ? `${news.kind}:${news.request_id}` : news.kind;
}

function canBeUndone(order: Order, news: OrderNews): boolean {
  if (news.kind === "status_changed" || news.kind === "rest_written_off") return true;
  if (news.kind !== "payment_received") return false;
  return order.receipts.some(({ id, source }) => id === news.receipt_id && source === "owner");
}

function readers(order: Order, { kind }: OrderNews): ["buyer" | "owner", Channel][] {
  if (order.erased_at) return [];
  const all: ReturnType<typeof readers> = order.customer.email ? [["buyer", "email"]] : [];
  const isBuyersOwn = order.source === "site" || order.source === "quotation";
  if (kind === "details_given" || (kind === "order_placed" && isBuyersOwn))
    all.push(["owner", "email"]);
  if (kind === "status_changed" && order.whatsapp_updates) all.push(["buyer", "whatsapp"]);
  return all;
}

/** Who is told of a piece of news, how, and when. */
export function messagesFor(order: Order, news: OrderNews): QueuedMessage[] {
  return readers(order, news).map(([audience, channel]) => ({
    key: `${order.reference}:${occasion(news)}:${audience}:${channel}`,
    reference: order.reference,
    channel,
    audience,
    news,
    delay_seconds: canBeUndone(order, news) ? UNDO_SECONDS : 0,
  }));
}

/** A message can wait long, as when the mail server is down. What it says may be untrue by then. */
export function isStillTrue(order: Order, news: OrderNews): boolean {
  switch (news.kind) {
    case "status_changed":
      return (
        order.status !== "cancelled" &&
        liveHistory(order).some(({ id }) => id === news.entry_id) &&
        (!news.waybill_number || news.waybill_number === order.waybill_number)
      );
    case "payment_received":
      return liveReceipts(order).some(({ id }) => id === news.receipt_id);
    case "rest_written_off":
      return order.charges.some(({ id, voided_at }) => id === news.charge_id && !voided_at);
    case "payment_reminder":
      return isUntouched(order);
    default:
      return true;
  }
}
