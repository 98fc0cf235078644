import type { Letter } from "@lbl/domain/messages/email-layout";
import { ownersQuoteLetter, visitorLetter } from "@lbl/domain/messages/quote-letters";
import { quotePagePath } from "@lbl/domain/quote/links";
import type { QuoteNews } from "@lbl/domain/quote/news";
import { revisionsOf } from "@lbl/domain/quote/story";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { lookUpQuote } from "../quote/quotes";

/** The letter, and the visitor's address. Null when there is no longer anything to say. */
export async function writeQuoteLetter(
  container: MedusaContainer,
  news: QuoteNews,
  audience: string,
): Promise<{ letter: Letter; visitor: string } | null> {
  const found = await lookUpQuote(container, news.quote_id);
  if (!found) return null;
  const { quote, events } = found;
  const letter =
    audience === "owner"
      ? ownersQuoteLetter(news, quote, publicUrl(`/app${quotePagePath(quote.id)}`))
      : visitorLetter(news, quote, revisionsOf(events).at(-1));
  return letter && { letter, visitor: quote.email };
}
