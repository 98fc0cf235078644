/** What is e-mailed about a quote request. Only `quote_requested` goes to the owner too. */
export type QuoteNews = { quote_id: string } & (
  | { kind: "quote_requested" }
  | { kind: "quote_priced"; price: number; note?: string }
  | { kind: "quote_declined"; note?: string }
);

export function isQuoteNews(news: { kind: string }): news is QuoteNews {
  return news.kind.startsWith("quote_");
}
