import type { Order } from "@lbl/domain/order/order";
import { dayAndAmount } from "@lbl/domain/statement/assign";
import type { Payer } from "@lbl/domain/statement/payer";
import type { Match, StatementPreview } from "@lbl/domain/statement/schemas";
import type { Credit } from "@lbl/domain/statement/statement";
import { findReferences } from "@lbl/domain/values/reference";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { ordersNamed } from "../order/orders";
import { inThread } from "./in-thread";

/** The middle of a statement receipt's id is its day and amount: see `creditId`. */
const NAMED_OR_IMPORTED = `
  select reference from shop_order
  where reference in (select unnest(cast(:references as text[]))) and deleted_at is null
  union select split_part(source_id, ':', 1) from shop_order_receipt
  where source = 'statement' and split_part(source_id, ':', 2) || ':' || cents in (select unnest(cast(:days as text[])))`;

/** A payment marked by hand this long before a statement begins was an earlier one. */
const OLDEST_MARKED = "30 days";

const PAYER = `contents->'customer' as customer, contents->'company' as company, contents->'quotation' as quotation`;

/** What each unpaid order waits for, and each amount marked by hand. */
const WAITING = `
  select reference, ${PAYER}, unnest(array[due_cents, due_now_cents]) as cents
  from shop_order where placement = 'placed' and not paid and status <> 'cancelled' and deleted_at is null
  union all select reference, ${PAYER}, cents
  from shop_order_receipt receipt join shop_order on shop_order.id = shop_order_id
  where receipt.source = 'owner' and receipt.method = 'bank-transfer' and voided_at is null
    and at > cast(:first as date) - interval '${OLDEST_MARKED}'`;

async function possiblePayers(container: MedusaContainer, credits: Credit[]): Promise<string[]> {
  const [first] = credits.map(({ date }) => date).sort();
  if (!first) return [];
  const waiting = await selectRows<Payer & { cents: number }>(container, WAITING, { first });
  return inThread("possiblePayers", credits, waiting);
}

/** The orders that these credits could concern. It refuses a match that names no credit or no order. */
export async function ordersForCredits(
  container: MedusaContainer,
  credits: Credit[],
  matches: Match[],
): Promise<Order[]> {
  const references = [
    ...credits.flatMap(({ text }) => findReferences(text)),
    ...matches.map(({ reference }) => reference),
  ];
  const days = [...new Set(credits.map(({ date, cents }) => dayAndAmount(date, cents)))];
  const rows = await selectRows<{ reference: string }>(container, NAMED_OR_IMPORTED, {
    references,
    days,
  });
  const known = new Set(rows.map(({ reference }) => reference));
  const unnamed = credits.filter(
    ({ text }) => !findReferences(text).some((read) => known.has(read)),
  );
  const reference = [...known, ...(await possiblePayers(container, unnamed))];
  const orders = await ordersNamed(container, reference);

  for (const [at, match] of matches.entries()) {
    if (!credits[match.index])
      throw invalidField(`matches.${at}.index`, "The statement has no such credit.");
    if (!orders.some((order) => order.reference === match.reference)) {
      throw invalidField(`matches.${at}.reference`, `There is no order ${match.reference}.`);
    }
  }
  return orders;
}

export async function previewStatement(
  container: MedusaContainer,
  credits: Credit[],
  matches: Match[] = [],
): Promise<StatementPreview> {
  const orders = await ordersForCredits(container, credits, matches);
  return { credits: await inThread("preview", credits, orders, matches) };
}
