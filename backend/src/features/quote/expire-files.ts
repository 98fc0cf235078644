import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { poolOf, selectRows } from "../../runtime/database";
import { readEstimatorSettings } from "../mesh/estimator";
import { UNCLAIMED } from "./uploads";

/**
 * A file is needed by an order until that has been over for a while, and by a request that has not
 * become an order until that has been left for a while. An order that came of a request needs all its
 * files. So does a print that the owner keeps on sale for anyone, or made themselves.
 */
const NO_LONGER_NEEDED = `
  with ordered as materialized (
    select unnest(upload_ids) as upload_id, null as quote_id, status, closed_at, updated_at from shop_order
    where upload_ids <> '{}' and deleted_at is null
    union all
    select upload_id, quote_id, status, closed_at, shop_order.updated_at from shop_order
    join quote_file using (quote_id) where shop_order.deleted_at is null
    union all
    select unnest(print.upload_ids), print.quote_id, status, closed_at, shop_order.updated_at from shop_order
    cross join jsonb_path_query(contents, '$.lines[*].goods.custom_print_id') print_id
    join custom_print print on to_jsonb(print.number) = print_id
    where placement = 'placed' and jsonb_path_exists(contents, '$.lines[*].goods.custom_print_id')
  ), needed as (
    select upload_id from ordered
    where closed_at is null and status <> 'cancelled'
      or coalesce(closed_at, updated_at) > now() - make_interval(days => :keep_finished_days)
    union all
    select upload_id from quote_file join quote on quote.id = quote_id
    where greatest(quote.updated_at, cast(valid_until as date) + 1) > now() - make_interval(days => case state
        when 'declined' then cast(:keep_declined_days as integer) else :keep_unanswered_days end)
      and not exists (select from ordered where ordered.quote_id = quote.id and status <> 'cancelled')
    union all
    select unnest(upload_ids) from custom_print
    where deleted_at is null and (not is_private or request_id is distinct from quote_id or quote_id is null)
  )
  select id, file_key from quote_upload upload
  where expired_at is null and not (${UNCLAIMED}) and not exists (select from needed where upload_id = upload.id)`;

/** What was made from the file goes with it. */
const DERIVED = { measurements: null, picture: null, mesh: null };

/** The file goes first, so a failure leaves it to be found the next time. Its name stays with its request. */
export async function expireFiles(container: MedusaContainer): Promise<void> {
  const { keep_declined_days, keep_unanswered_days, keep_finished_days } =
    await readEstimatorSettings(container);
  const days = { keep_declined_days, keep_unanswered_days, keep_finished_days };
  for (const { id, file_key } of await selectRows<{ id: string; file_key: string }>(
    container,
    NO_LONGER_NEEDED,
    days,
  )) {
    await container.resolve(Modules.FILE).deleteFiles(file_key);
    await poolOf(container)("quote_upload")
      .where({ id })
      .update({ expired_at: new Date(), visitor: null, ...DERIVED });
  }
}
