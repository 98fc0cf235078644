import {
  type BookedOrder,
  type BookEntry,
  cashBook,
  FIGURES,
  totalsOf,
} from "@lbl/domain/books/cash-book";
import { spanOf } from "@lbl/domain/books/period";
import type { BookTotals, Period } from "@lbl/domain/books/schemas";
import { toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

const iso = (column: string): string => `to_char(${column} at time zone 'UTC', :iso)`;

/** Each order whose money moved in the period, with all of its movements. Deleted orders count too. */
const BOOKED_ORDERS = `
  with moved as (
    select shop_order_id as id from shop_order_receipt
    where (at >= :start and at < :end) or (voided_at >= :start and voided_at < :end)
    union select shop_order_id from shop_order_refund where state = 'done' and at >= :start and at < :end
  ), receipts as (
    select shop_order_id as id, json_agg(json_build_object('source', source, 'source_id', source_id,
      'cents', cents, 'fee_cents', fee_cents, 'at', ${iso("at")}, 'voided_at', ${iso("voided_at")})) as list
    from shop_order_receipt where shop_order_id in (select id from moved) and deleted_at is null
    group by shop_order_id
  ), refunds as (
    select shop_order_id as id, json_agg(json_build_object('method', method, 'cents', cents, 'at', ${iso("at")})) as list
    from shop_order_refund where state = 'done' group by shop_order_id
  )
  select reference, total_cents, cast(contents->>'vat_cents' as integer) as vat_cents,
    concat_ws(' ', contents->'customer'->>'first_name', contents->'customer'->>'last_name') as customer_name,
    case when status = 'cancelled' then (select ${iso("max(at)")} from shop_order_status
      where shop_order_id = shop_order.id and status = 'cancelled' and deleted_at is null) end as cancelled_at,
    (select max(id) from invoice
      where reference = shop_order.reference and kind = 'invoice' and deleted_at is null) as invoice,
    receipts.list as receipts, coalesce(refunds.list, '[]') as refunds
  from receipts join shop_order using (id) left join refunds using (id)`;

export async function readCashBook(
  container: MedusaContainer,
  period: Period,
): Promise<BookEntry[]> {
  const span = spanOf(period);
  const bindings = { ...span, iso: 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"' };
  return cashBook(await selectRows<BookedOrder>(container, BOOKED_ORDERS, bindings), span);
}

export async function readBookTotals(
  container: MedusaContainer,
  period: Period,
): Promise<BookTotals> {
  const totals = totalsOf(await readCashBook(container, period));
  for (const figure of FIGURES) totals[figure] = toRand(totals[figure]);
  return totals;
}
