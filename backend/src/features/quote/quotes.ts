import { licenceWarning } from "@lbl/domain/gallery/licence";
import { quoteChat } from "@lbl/domain/messages/quote-letters";
import { ownerFilePath } from "@lbl/domain/quote/links";
import {
  type OwnerQuote,
  printOfQuote,
  type QuoteList,
  type QuoteListQuery,
} from "@lbl/domain/quote/owner-schemas";
import { completeFile, type StoredFile } from "@lbl/domain/quote/stored-file";
import { estimateTotal } from "@lbl/domain/quote/quoted-print";
import { searchWords } from "@lbl/domain/values/folded-text";
import { ShopError } from "@lbl/domain/values/shop-error";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { readPrints, toOwnerPrint } from "../custom-print/custom-prints";
import { readSettings } from "../platform/settings";
import { FILES_OF_REQUEST } from "./quote-files";

type Row = Pick<
  OwnerQuote,
  "id" | "status" | "name" | "email" | "phone" | "service" | "message" | "gallery_model" | "orders"
> & { files: StoredFile[]; print_id: number | null; created_at: Date };

/** Orders are looked through only for answered requests. An index has those with a custom print. */
const WITH_STATUS = `
  with ordered as materialized (
    select distinct print.quote_id, reference, paid
    from shop_order
    cross join jsonb_path_query(contents, '$.lines[*].goods.custom_print_id') print_id
    join custom_print print on to_jsonb(print.number) = print_id
    where placement = 'placed' and status <> 'cancelled' and print.quote_id is not null
      and jsonb_path_exists(contents, '$.lines[*].goods.custom_print_id')
  ), request as (
    select *, case
      when state = 'new' then state
      when id in (select quote_id from ordered where paid) then 'paid'
      else state end as status
    from quote where deleted_at is null
  )`;

const COLUMNS = `
  id, status, name, email, phone, service, message, gallery_model, created_at,
  (${FILES_OF_REQUEST}) as files,
  (select max(number) from custom_print where quote_id = request.id and deleted_at is null) as print_id,
  case when state = 'new' then '[]' else (
    select coalesce(jsonb_agg(jsonb_build_object('reference', reference, 'paid', paid)), '[]')
    from ordered where quote_id = request.id) end as orders`;

/** `rest` is the SQL from `where` on. */
async function readQuotes(
  container: MedusaContainer,
  rest: string,
  bindings: Parameters<typeof selectRows>[2],
): Promise<OwnerQuote[]> {
  const sql = `${WITH_STATUS} select ${COLUMNS} from request ${rest}`;
  const rows = await selectRows<Row>(container, sql, bindings);
  const printIds = rows.flatMap(({ print_id }) => print_id ?? []);
  const prints = (await readPrints(container, printIds)).map(toOwnerPrint);
  const shop = await readSettings(container);

  return rows.map(({ print_id, ...row }) => {
    const found = prints.find(({ id }) => id === print_id);
    const print = found ? printOfQuote.parse(found) : null;
    return {
      ...row,
      files: row.files.map((file) => ({ ...completeFile(file), url: ownerFilePath(file.id) })),
      estimate_total: estimateTotal(row.files),
      licence_warning: row.gallery_model && licenceWarning(row.gallery_model.licence),
      custom_print: print,
      whatsapp_url: row.phone && whatsappLink(row.phone, quoteChat(row.name, shop.name, print)),
      created_at: row.created_at.toISOString(),
    };
  });
}

export async function lookUpQuote(
  container: MedusaContainer,
  id: string,
): Promise<OwnerQuote | undefined> {
  return (await readQuotes(container, "where id = :id", { id }))[0];
}

export async function findQuote(container: MedusaContainer, id = ""): Promise<OwnerQuote> {
  const quote = await lookUpQuote(container, id);
  if (!quote) throw new ShopError("not_found", "There is no such quote request.");
  return quote;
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
  const [quotes, [total]] = await Promise.all([
    readQuotes(container, `${where} ${order} limit :limit offset :offset`, bindings),
    selectRows<{ count: number }>(
      container,
      `${WITH_STATUS} select count(*)::int from request ${where}`,
      bindings,
    ),
  ]);
  return { quotes, count: total?.count ?? 0, limit, offset };
}
