import { randomBytes } from "node:crypto";
import type { NewLine } from "@lbl/domain/line/line";
import { printOptions } from "@lbl/domain/mesh/options";
import { draftQuotation } from "@lbl/domain/quotation/drafting";
import { completeItems, newRevision } from "@lbl/domain/quotation/offering";
import type {
  QuotationDraft,
  QuotationRequest,
  QuotedItem,
} from "@lbl/domain/quotation/owner-schemas";
import type { OwnerQuote, QuotationSummary } from "@lbl/domain/quote/owner-schemas";
import { quotationName, quotationNumber, revisionsOf } from "@lbl/domain/quote/story";
import { formatRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { currentTime } from "../../runtime/clock";
import { poolOf, selectRows } from "../../runtime/database";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { ownerLineMaker } from "../checkout/owner-lines";
import { todaysVat } from "../checkout/todays-vat";
import { readEstimatorSettings } from "../mesh/estimator";
import { readSettings } from "../platform/settings";
import { addEvent } from "../quote/add-event";
import { refuseIfSettled, withdrawPrint } from "../quote/answer-quote";
import { addFiles, type Attached, checkFiles } from "../quote/attach-files";
import { queueQuoteEmail } from "../quote/queue-quote-email";
import { findQuote, readQuote } from "../quote/quotes";
import { readWorkload } from "../workshop/workload";
import { showSummary } from "./quotations";

export async function readDraft(container: MedusaContainer, id?: string): Promise<QuotationDraft> {
  const { quote, events } = await readQuote(container, id);
  const [rates, shop] = await Promise.all([
    readEstimatorSettings(container),
    readSettings(container),
  ]);
  const { minutes: queued_minutes } = await readWorkload(container);
  return draftQuotation({ files: quote.files, events, queued_minutes }, rates, shop);
}

async function linesOf(container: MedusaContainer, items: QuotedItem[]): Promise<NewLine[]> {
  const newLine = await ownerLineMaker(container, items, "lines");
  const lines: NewLine[] = [];
  for (const [index, item] of items.entries()) lines.push(await newLine(item, index));
  return lines;
}

/** An upload that the request did not come with joins it, so that it is kept and erased with the rest. */
function furtherFiles(
  container: MedusaContainer,
  items: QuotedItem[],
  { files }: OwnerQuote,
): Promise<Attached[]> {
  const further = items.flatMap(({ upload_id: id, color, ...item }) =>
    id && !files.some((file) => file.id === id)
      ? { ...printOptions.parse({ ...item, orient: "auto" }), id, color }
      : [],
  );
  return checkFiles(container, further);
}

/** From a sequence, so that the number of a deleted quotation is not given out again. */
async function nextNumber(container: MedusaContainer): Promise<string> {
  const [row] = await selectRows<{ serial: string }>(
    container,
    "select nextval('quotation_number') as serial",
  );
  return quotationNumber(Number(row?.serial));
}

/** Makes the request's quotation, or its next revision, in place of any earlier answer. */
export async function sendQuotation(
  container: MedusaContainer,
  id: string | undefined,
  { request_id, events_seen, ...body }: QuotationRequest,
): Promise<QuotationSummary> {
  const asked = await findQuote(container, id);
  const request = { scope: `quotation ${asked.id}`, request_id, body };
  const items = completeItems(body.lines, asked.files);
  const lines = await linesOf(container, items);
  const files = await furtherFiles(container, items, asked);
  const [shop, vat] = await Promise.all([readSettings(container), todaysVat(container)]);
  const { minutes: queued_minutes } = await readWorkload(container);

  return withShopLock(async () => {
    if (await findRepeat(container, request)) return showSummary(container, asked.id);
    const whole = await readQuote(container, id);
    const { quote } = whole;
    refuseIfSettled(quote);
    const [missed] = events_seen === undefined ? [] : whole.events.slice(events_seen).toReversed();
    if (missed) {
      const news = quote.story.findLast(({ timestamp }) => timestamp === missed.at)?.title;
      throw new ShopError(
        "not_allowed",
        `Since you opened this form: ${news}. Look at the request first.`,
      );
    }
    const offer = newRevision(
      {
        ...{ ...body, lines, vat, queued_minutes },
        revision: revisionsOf(whole.events).length + 1,
        at: currentTime().toISOString(),
      },
      quote,
      shop,
    );
    await withdrawPrint(container, quote);
    const revision = { ...offer, number: quote.quotation?.number ?? (await nextNumber(container)) };
    await poolOf(container).transaction(async (transaction) => {
      const summary = `${quotationName(revision)} was made, for ${formatRand(revision.total)}.`;
      await recordRequest(transaction, request, { id: quote.id, summary });
      await addFiles(transaction, quote.id, files, quote.files.length);
      const key = quote.quotation?.key ?? randomBytes(16).toString("base64url");
      await addEvent(transaction, whole, revision, { key });
      const news = { kind: "quote_sent", quote_id: quote.id, revision: revision.revision } as const;
      if (body.send_email && quote.email) await queueQuoteEmail(transaction, ["buyer"], news);
    });
    return showSummary(container, quote.id);
  });
}
