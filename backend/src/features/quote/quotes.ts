import { licenceWarning } from "@lbl/domain/gallery/licence";
import { estimateTotal } from "@lbl/domain/instant/pricing";
import { quoteChat } from "@lbl/domain/messages/quote-letters";
import { ownerFilePath, quotationPath, quotationPdfPath } from "@lbl/domain/quote/links";
import {
  type OwnerQuote,
  printOfQuote,
  type QuotationSummary,
  type QuoteList,
  type QuoteListQuery,
} from "@lbl/domain/quote/owner-schemas";
import { completeFile, type StoredFile } from "@lbl/domain/quote/stored-file";
import {
  quotationState,
  quoteEventSchema,
  quoteOrderSchema,
  type Revision,
  revisionsOf,
  type Story,
} from "@lbl/domain/quote/story";
import { tellStory } from "@lbl/domain/quote/telling";
import { localDate } from "@lbl/domain/values/calendar";
import { searchWords } from "@lbl/domain/values/folded-text";
import { ShopError } from "@lbl/domain/values/shop-error";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { publicUrl } from "../../runtime/environment";
import { readPrints, toOwnerPrint } from "../custom-print/custom-prints";
import { readEstimatorSettings } from "../mesh/estimator";
import { readSettings } from "../platform/settings";
import { FILES_OF_REQUEST } from "./quote-files";

/** A request as the owner is shown it, with what that was worked out from. */
export interface WholeQuote extends Story {
  quote: OwnerQuote;
}

type Row = Pick<
  OwnerQuote,
  "id" | "status" | "name" | "email" | "phone" | "service" | "message" | "gallery_model"
> & {
  key: string | null;
  files: StoredFile[];
  events: unknown[];
  orders: unknown[];
  print_id: number | null;
  created_at: Date;
};

/** Orders are looked through only for requests that were answered. Indexes have both kinds. */
const WITH_STATUS = `
  with ordered as materialized (
    select named.quote_id, reference, key, placed_at, paid, on_deposit,
      status = 'cancelled' as cancelled, contents->'quotation'->'revision' as revision
    from (
      select print.quote_id, shop_order.id from shop_order
      cross join jsonb_path_query(contents, '$.lines[*].goods.custom_print_id') print_id
      join custom_print print on to_jsonb(print.number) = print_id
      where placement = 'placed' and print.quote_id is not null
        and jsonb_path_exists(contents, '$.lines[*].goods.custom_print_id')
      union select quote_id, id from shop_order where quote_id is not null and deleted_at is null
    ) named join shop_order using (id)
  ), request as (
    select *, state = 'new' and key is null as unanswered, case
      when state = 'new' and key is null then state
      when id in (select quote_id from ordered where paid and not cancelled) then 'paid'
      when id in (select quote_id from ordered where revision is not null and not cancelled) then 'accepted'
      else state end as status
    from quote where deleted_at is null
  )`;

const COLUMNS = `
  id, status, name, email, phone, service, message, gallery_model, key, created_at,
  (${FILES_OF_REQUEST}) as files,
  (select max(number) from custom_print where quote_id = request.id and deleted_at is null) as print_id,
  (select coalesce(jsonb_agg(contents order by position), '[]')
    from quote_event where quote_id = request.id and deleted_at is null) as events,
  case when unanswered then '[]' else (
    select coalesce(jsonb_agg(ordered order by placed_at), '[]')
    from ordered where quote_id = request.id) end as orders`;

export function summaryOf(
  story: Story,
  { id, key }: { id: string; key: string },
  sent: Revision,
): QuotationSummary {
  const { number, revision, total, deposit, valid_until } = sent;
  return {
    ...{ id, key, number, revision, total, deposit, valid_until },
    state: quotationState(story, sent, localDate(new Date())),
    url: publicUrl(quotationPath({ id, key, revision })),
    pdf_url: publicUrl(quotationPdfPath({ id, key, revision })),
  };
}

/** `rest` is the SQL from `where` on. */
async function readQuotes(
  container: MedusaContainer,
  rest: string,
  bindings: Parameters<typeof selectRows>[2],
): Promise<WholeQuote[]> {
  const sql = `${WITH_STATUS} select ${COLUMNS} from request ${rest}`;
  const rows = await selectRows<Row>(container, sql, bindings);
  const printIds = rows.flatMap(({ print_id }) => print_id ?? []);
  const prints = (await readPrints(container, printIds)).map(toOwnerPrint);
  const [shop, rates] = await Promise.all([
    readSettings(container),
    readEstimatorSettings(container),
  ]);

  return rows.map(({ print_id, key, events, orders, ...row }) => {
    const story = {
      events: quoteEventSchema.array().parse(events),
      orders: quoteOrderSchema.array().parse(orders),
    };
    const latest = revisionsOf(story.events).at(-1);
    const print = prints.find(({ id }) => id === print_id);
    const quote = {
      ...row,
      files: row.files.map((file) => ({ ...completeFile(file), url: ownerFilePath(file.id) })),
      estimate_total: estimateTotal(row.files, rates),
      licence_warning: row.gallery_model && licenceWarning(row.gallery_model.licence),
      custom_print: print ? printOfQuote.parse(print) : null,
      quotation: key && latest ? summaryOf(story, { id: row.id, key }, latest) : null,
      orders: story.orders.flatMap(({ reference, paid, cancelled }) =>
        cancelled ? [] : { reference, paid },
      ),
      created_at: row.created_at.toISOString(),
    };
    const whatsapp_url = row.phone && whatsappLink(row.phone, quoteChat(quote, shop.name));
    return { ...story, quote: { ...quote, whatsapp_url, story: tellStory(quote, story) } };
  });
}

export async function lookUpQuote(
  container: MedusaContainer,
  id: string,
): Promise<WholeQuote | undefined> {
  return (await readQuotes(container, "where id = :id", { id }))[0];
}

export async function readQuote(container: MedusaContainer, id = ""): Promise<WholeQuote> {
  const found = await lookUpQuote(container, id);
  if (!found) throw new ShopError("not_found", "There is no such quote request.");
  return found;
}

export async function findQuote(container: MedusaContainer, id = ""): Promise<OwnerQuote> {
  return (await readQuote(container, id)).quote;
}

/** Latest first. */
export async function quotesNamed(
  container: MedusaContainer,
  ids: string[],
): Promise<OwnerQuote[]> {
  if (ids.length === 0) return [];
  const rest = "where id = any(:ids) order by created_at desc, id desc";
  return (await readQuotes(container, rest, { ids })).map(({ quote }) => quote);
}

/** Those with an open quotation whose last day is between the two, soonest first. */
export async function listExpiring(
  container: MedusaContainer,
  from: string,
  to: string,
): Promise<OwnerQuote[]> {
  const rest =
    "where state = 'quoted' and valid_until between :from and :to order by valid_until, id";
  const quotes = (await readQuotes(container, rest, { from, to })).map(({ quote }) => quote);
  return quotes.filter(({ quotation }) => quotation?.state === "open");
}

/** New requests are work, so they come oldest first. Any other list is newest first. */
export async function listQuotes(
  container: MedusaContainer,
  { status, q = "", limit, offset }: QuoteListQuery,
): Promise<QuoteList> {
  // Folded words hold only letters and digits, so nothing in them is a wildcard.
  const words = searchWords(q).map((word) => `%${word}%`);
  const where = `where search_text like all(:words) ${status ? "and status = :status" : ""}`;
  const order = `order by created_at ${status === "new" ? "asc" : "desc"}, id`;
  const bindings = { words, status: status ?? null, limit, offset };
  const [found, [total]] = await Promise.all([
    readQuotes(container, `${where} ${order} limit :limit offset :offset`, bindings),
    selectRows<{ count: number }>(
      container,
      `${WITH_STATUS} select count(*)::int from request ${where}`,
      bindings,
    ),
  ]);
  return { quotes: found.map(({ quote }) => quote), count: total?.count ?? 0, limit, offset };
}
