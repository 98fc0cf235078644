import type { QuoteNews } from "../quote/news.ts";
import type { Alert } from "./alert.ts";

const QUOTE_WORDS: Partial<Record<QuoteNews["kind"], { title: string; body: string }>> = {
  quote_requested: { title: "New quote request", body: "Someone is waiting for a price." },
  quote_change_asked: { title: "Quotation answered", body: "The customer asks for a change." },
  quote_turned_down: { title: "Quotation answered", body: "The customer declined it." },
};

/** None for the owner's own answers. An accepted quotation is told as the order that it becomes. */
export function quoteAlerts(cause: string, { kind, quote_id }: QuoteNews): Alert[] {
  const words = QUOTE_WORDS[kind];
  if (!words) return [];
  const notice = { ...words, page: `/app/quotes/${quote_id}`, tag: quote_id };
  return [{ cause, kinds: ["quote"], notice }];
}

export function replyAlert(cause: string, reference: string | null): Alert {
  const notice = {
    title: "New WhatsApp message",
    body: reference ? `A buyer wrote about ${reference}.` : "Someone with no order wrote to you.",
    page: "/app/replies",
    tag: `reply:${reference ?? "stranger"}`,
  };
  return { cause, kinds: ["reply"], notice, reference };
}
