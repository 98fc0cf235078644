import { refuseUnlessOpen } from "@lbl/domain/quotation/accepting";
import type { ChangeRequest, TurnDownRequest } from "@lbl/domain/quotation/schemas";
import { QUOTE_LIMITS } from "@lbl/domain/quote/limits";
import { localDate } from "@lbl/domain/values/calendar";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import type { MedusaContainer } from "@medusajs/framework/types";
import { poolOf } from "../../runtime/database";
import { withShopLock } from "../../runtime/shop-lock";
import { addEvent } from "../quote/add-event";
import { addFiles, checkFiles } from "../quote/attach-files";
import { queueQuoteEmail } from "../quote/queue-quote-email";
import type { WholeQuote } from "../quote/quotes";
import { openQuotation } from "./quotations";

/** The customer's answers other than accepting. Each opens the quotation first, so that a wrong key never waits for the lock. */

export async function turnDownQuotation(
  container: MedusaContainer,
  id = "",
  { message, ...access }: TurnDownRequest,
): Promise<void> {
  await openQuotation(container, { ...access, id });
  await withShopLock(async () => {
    const opened = await openQuotation(container, { ...access, id });
    if (opened.latest.revision === access.revision && opened.latest.state === "declined") return;
    refuseUnlessOpen(opened, opened.revision, localDate(new Date()));
    await poolOf(container).transaction(async (transaction) => {
      const at = new Date().toISOString();
      await addEvent(transaction, opened, {
        kind: "turned_down",
        at,
        message: message?.length ? message : null,
      });
      await queueQuoteEmail(transaction, ["owner"], {
        kind: "quote_turned_down",
        quote_id: id,
        note: message,
      });
    });
  });
}

function refuseUnlessChangeable({ quote, events }: WholeQuote, files: number): void {
  const [order] = quote.orders;
  if (order)
    throw new ShopError(
      "not_allowed",
      `This is order ${order.reference} now. Please contact us to change it.`,
    );
  if (events.filter(({ kind }) => kind === "change_asked").length >= QUOTE_LIMITS.changesAsked) {
    const message = `You have asked for ${QUOTE_LIMITS.changesAsked} changes. Please contact us about any more.`;
    throw new ShopError("not_allowed", message);
  }
  if (files > 0 && quote.files.length + files > QUOTE_LIMITS.filesInAll)
    throw invalidField(
      "uploads",
      `A request can have at most ${QUOTE_LIMITS.filesInAll} files in all.`,
    );
}

/** Reopens the request, whatever has become of its quotation. The same again straight after is a repeat. */
export async function askForChange(
  container: MedusaContainer,
  id = "",
  { key, message, uploads = [] }: ChangeRequest,
): Promise<void> {
  await openQuotation(container, { id, key });
  const sent = await checkFiles(container, uploads);
  const upload_ids = uploads.map((upload) => upload.id);
  await withShopLock(async () => {
    const opened = await openQuotation(container, { id, key });
    const event = {
      kind: "change_asked",
      at: new Date().toISOString(),
      message,
      upload_ids,
    } as const;
    if (stableJson({ ...opened.events.at(-1), at: event.at }) === stableJson(event)) return;
    const files = sent.filter(
      ({ upload }) => !opened.quote.files.some((file) => file.id === upload.id),
    );
    refuseUnlessChangeable(opened, files.length);
    await poolOf(container).transaction(async (transaction) => {
      await addFiles(transaction, id, files, opened.quote.files.length);
      await addEvent(transaction, opened, event);
      const news = {
        kind: "quote_change_asked",
        quote_id: id,
        note: message,
        files: files.length,
      } as const;
      await queueQuoteEmail(transaction, ["owner"], news);
    });
  });
}
