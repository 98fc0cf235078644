import { setTimeout as pause } from "node:timers/promises";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { issueInvoices } from "./issue-invoices";

/** Orders whose invoices, less their credit notes, differ from what they were paid. `documentsDue` decides. */
const BEHIND = `
  with held as (
    select shop_order_id as id, sum(cents) as cents from (
      select shop_order_id, cents from shop_order_receipt where voided_at is null
      union all select shop_order_id, -cents from shop_order_refund where state = 'done'
    ) movement group by shop_order_id
  ), invoiced as (
    select reference, sum(case kind when 'invoice' then cents else -cents end) as cents
    from invoice group by reference
  )
  select reference from shop_order left join held using (id) left join invoiced using (reference)
  where placement = 'placed' and deleted_at is null
    and invoiced.cents is distinct from
      case when paid then least(total_cents, coalesce(held.cents, 0)) else 0 end
    and (invoiced.cents is not null or (paid and (held.cents is not null or total_cents = 0)))
  order by placed_at`;

/** Small steps with rests between, so that a long backlog leaves the process to its shoppers. */
const BATCH = 25;
const REST_MS = 50;
const MOST_A_ROUND = 1000;

/** Covers orders of R0, orders paid before the shop made invoices, and what a crash cut short. */
export async function catchUpInvoices(container: MedusaContainer): Promise<void> {
  const behind = await selectRows<{ reference: string }>(container, BEHIND);
  for (let issued = 0; behind.length > 0 && issued < MOST_A_ROUND; await pause(REST_MS)) {
    const references = behind.splice(0, BATCH).map(({ reference }) => reference);
    issued += await issueInvoices(container, references);
  }
}
