import { setTimeout as pause } from "node:timers/promises";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { issueInvoices } from "./issue-invoices";

/** Orders whose invoices and notes differ from what their ledger bills. `documentsDue` decides. */
const BEHIND = `
  with invoiced as (
    select reference, sum(case kind when 'credit_note' then -cents else cents end) as cents
    from invoice group by reference
  )
  select reference from shop_order left join invoiced using (reference)
  where placement = 'placed' and deleted_at is null
    and invoiced.cents is distinct from billed_cents and (billed_cents is not null or invoiced.cents <> 0)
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
