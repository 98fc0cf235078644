import type { OrderNews } from "./change.ts";
import type { Order } from "./order.ts";

/** One row of the outbox. Its key makes it go out once, however often it is queued. */
export interface QueuedMessage {
  key: string;
  channel: "email";
  audience: "buyer" | "owner";
  news: OrderNews;
  delay_seconds: number;
}

/** How long the owner has to undo a tap before the buyer hears of it. */
const UNDO_SECONDS = 60;

function occasion(news: OrderNews): string {
  if ("entry_id" in news) return `${news.kind}:${news.entry_id}`;
  if ("receipt_id" in news) return `${news.kind}:${news.receipt_id}`;
  return "request_id" in news ? `${news.kind}:${news.request_id}` : news.kind;
}

function canBeUndone(order: Order, news: OrderNews): boolean {
  if (news.kind !== "payment_received") return news.kind === "status_changed";
  return order.receipts.some(({ id, source }) => id === news.receipt_id && source === "owner");
}

/** Who is told of a piece of news, how, and when. */
export function messagesFor(order: Order, news: OrderNews): QueuedMessage[] {
  const audiences =
    news.kind === "order_placed" ? (["buyer", "owner"] as const) : (["buyer"] as const);
  return audiences.map((audience) => ({
    key: `${order.reference}:${occasion(news)}:${audience}:email`,
    channel: "email",
    audience,
    news,
    delay_seconds: canBeUndone(order, news) ? UNDO_SECONDS : 0,
  }));
}
