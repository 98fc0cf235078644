import type { QuoteNews } from "@lbl/domain/quote/news";
import type {
  DeclineQuoteRequest,
  OwnerQuote,
  PriceQuoteRequest,
} from "@lbl/domain/quote/owner-schemas";
import { pictureOfFiles, quotedPrintOf } from "@lbl/domain/quote/quoted-print";
import { formatRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { deleteCustomPrint, saveQuotePrint } from "../custom-print/change-prints";
import { setUpCarrier } from "../custom-print/set-up-carrier";
import { addEvent } from "./add-event";
import { digest, queueQuoteEmail } from "./queue-quote-email";
import { findQuote, readQuote } from "./quotes";

interface Answer {
  event: { kind: "priced"; price: number } | { kind: "declined" };
  news: QuoteNews;
  summary: string;
}

export function refuseIfSettled({ status, orders }: OwnerQuote): void {
  if (status === "paid")
    throw new ShopError("not_allowed", "This quote has been paid. Change its order instead.");
  if (status === "accepted") {
    const message = `It has been accepted as ${orders[0]?.reference}. Change or cancel that order instead.`;
    throw new ShopError("not_allowed", message);
  }
}

/** Its link stops working. */
export async function withdrawPrint(
  container: MedusaContainer,
  { custom_print, orders }: OwnerQuote,
): Promise<void> {
  if (orders[0]) {
    const message = `It has been ordered as ${orders[0].reference}. Cancel that order first.`;
    throw new ShopError("not_allowed", message);
  }
  if (custom_print) await deleteCustomPrint(container, custom_print.id);
}

/**
 * Answers take turns, so that the print has the price that was e-mailed last. `changePrint` can be
 * done again after a crash. The same answer given twice in a row is e-mailed once.
 */
async function answerQuote(
  container: MedusaContainer,
  id: string | undefined,
  { request_id, ...body }: DeclineQuoteRequest,
  changePrint: (quote: OwnerQuote) => Promise<Answer>,
): Promise<OwnerQuote> {
  await withShopLock(async () => {
    const whole = await readQuote(container, id);
    const { quote } = whole;
    const request = { scope: `answer ${quote.id}`, request_id, body };
    if (await findRepeat(container, request)) return;
    refuseIfSettled(quote);
    const { event, news, summary } = await changePrint(quote);
    const fingerprint = digest([news, body.send_email]);
    const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
    await database.transaction(async (transaction) => {
      await recordRequest(transaction, request, { id: quote.id, summary });
      if (await transaction("quote").where({ id: quote.id, fingerprint }).first("id")) return;
      const told = { at: new Date().toISOString(), message: body.note?.length ? body.note : null };
      await addEvent(transaction, whole, { ...event, ...told }, { fingerprint });
      if (body.send_email && quote.email) await queueQuoteEmail(transaction, ["buyer"], news);
    });
  });
  return findQuote(container, id);
}

/** Makes the request's private custom print, or changes the one it has, and sends its link. */
export async function priceQuote(
  container: MedusaContainer,
  id: string | undefined,
  answer: PriceQuoteRequest,
): Promise<OwnerQuote> {
  const { note, send_email, request_id, ...print } = answer;
  await setUpCarrier(container);
  return answerQuote(container, id, answer, async (quote) => {
    await saveQuotePrint(container, quote.id, {
      ...(quote.custom_print
        ? {}
        : { ...quotedPrintOf(quote.files), image_url: pictureOfFiles(quote.files) }),
      ...print,
      upload_ids: quote.files.map((file) => file.id),
      customer_email: quote.email || null,
      is_private: true,
    });
    return {
      event: { kind: "priced", price: print.price },
      news: { kind: "quote_priced", quote_id: quote.id, price: print.price, note },
      summary: `A price of ${formatRand(print.price)} was ${send_email ? "e-mailed" : "saved"}.`,
    };
  });
}

/** A price or a quotation that was sent earlier is withdrawn. */
export function declineQuote(
  container: MedusaContainer,
  id: string | undefined,
  answer: DeclineQuoteRequest,
): Promise<OwnerQuote> {
  return answerQuote(container, id, answer, async (quote) => {
    await withdrawPrint(container, quote);
    return {
      event: { kind: "declined" },
      news: { kind: "quote_declined", quote_id: quote.id, note: answer.note },
      summary: `The request was declined, ${answer.send_email ? "by" : "without an"} e-mail.`,
    };
  });
}
