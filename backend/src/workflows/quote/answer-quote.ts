import type {
  DeclineQuoteRequest,
  OwnerQuote,
  PriceQuoteRequest,
} from "@lbl/domain/api/owner-quote";
import { jobOf } from "@lbl/domain/quote/job";
import type { QuoteNews } from "@lbl/domain/quote/news";
import { ShopError } from "@lbl/domain/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { findQuote } from "../../queries/quotes";
import { announce } from "../../runtime/announcements";
import { addCustomPrint, deleteCustomPrint } from "../custom-print/change-prints";
import { digest, queueQuoteEmail } from "./queue-quote-email";

async function findUnpaid(container: MedusaContainer, id?: string): Promise<OwnerQuote> {
  const quote = await findQuote(container, id);
  if (quote.status !== "paid") return quote;
  throw new ShopError("not_allowed", "This quote has been paid. Change its order instead.");
}

/** The same answer given twice in a row is e-mailed once. */
async function recordAnswer(
  container: MedusaContainer,
  state: "quoted" | "declined",
  news: QuoteNews,
  sendEmail: boolean,
): Promise<OwnerQuote> {
  const [id, answer] = [news.quote_id, digest([news, sendEmail])];
  const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
  await database.transaction(async (transaction) => {
    const isNews = await transaction("quote")
      .where({ id })
      .whereRaw("fingerprint is distinct from ?", answer)
      .update({ state, fingerprint: answer, updated_at: new Date() });
    if (isNews && sendEmail) await queueQuoteEmail(transaction, "buyer", news);
  });
  await announce(container, "outbox");
  return findQuote(container, id);
}

/** Makes the request's private custom print, or changes the one it has, and sends its link. */
export async function priceQuote(
  container: MedusaContainer,
  id: string | undefined,
  { note, send_email, ...print }: PriceQuoteRequest,
): Promise<OwnerQuote> {
  const quote = await findUnpaid(container, id);
  await addCustomPrint(container, {
    ...(quote.custom_print ? {} : jobOf(quote.files)),
    ...print,
    request_id: quote.id,
    quote_id: quote.id,
    upload_ids: quote.files.map((file) => file.id),
    customer_email: quote.email,
    is_private: true,
  });
  const news = { kind: "quote_priced", quote_id: quote.id, price: print.price, note } as const;
  return recordAnswer(container, "quoted", news, send_email);
}

/** A price that was sent earlier is withdrawn: its link stops working. */
export async function declineQuote(
  container: MedusaContainer,
  id: string | undefined,
  { note, send_email }: DeclineQuoteRequest,
): Promise<OwnerQuote> {
  const { id: quote_id, custom_print, orders } = await findUnpaid(container, id);
  if (orders[0]) {
    const message = `It has been ordered as ${orders[0].reference}. Cancel that order first.`;
    throw new ShopError("not_allowed", message);
  }
  if (custom_print) await deleteCustomPrint(container, custom_print.id);
  const news = { kind: "quote_declined", quote_id, note } as const;
  return recordAnswer(container, "declined", news, send_email);
}
