/** What is e-mailed about a quote request. The last two go to the owner, and the first to both. */
export type QuoteNews = { quote_id: string } & (
  | { kind: "quote_requested" }
  | { kind: "quote_priced"; price: number; note?: string }
  | { kind: "quote_declined"; note?: string }
  | { kind: "quote_sent"; revision: number }
  | { kind: "quote_change_asked"; note: string; files: number }
  | { kind: "quote_turned_down"; note?: string }
);

export function isQuoteNews(news: { kind: string }): news is QuoteNews {
  return news.kind.startsWith("quote_");
}
