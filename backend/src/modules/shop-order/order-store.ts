import { isDeepStrictEqual } from "node:util";
import type { OrderChange } from "@lbl/domain/order/change";
import { type Order, orderSchema } from "@lbl/domain/order/order";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { queueOrderMessages } from "../outbox/queue-order-messages";
import { type OrderRow, toColumns } from "./order-rows";

/**
 * An order is read whole by one statement and written whole in one transaction. Medusa's generated
 * methods would read its tables one after another, so that the totals could be newer than the ledger.
 */

const LISTS = {
  history: "shop_order_status",
  charges: "shop_order_charge",
  receipts: "shop_order_receipt",
  refunds: "shop_order_refund",
  jobs: "workshop_job",
} as const;

type List = keyof typeof LISTS;

// Object.keys forgets the keys of the literal above.
const LIST_NAMES = Object.keys(LISTS) as List[];

/** Arguments for `jsonb_build_object`, in a query on `shop_order`. */
export function listsAsJson(names: List[]): string {
  const list = (name: List): string => `'${name}', (
    select coalesce(jsonb_agg(entry order by ${name === "jobs" ? "" : "at,"} id collate "C"), '[]')
    from ${LISTS[name]} entry where shop_order_id = shop_order.id and deleted_at is null)`;
  return names.map(list).join(", ");
}

/** A placed order's row, contents and lists, as one JSON value. */
export const WHOLE_ORDER = `to_jsonb(shop_order) - 'contents' || contents || jsonb_build_object(
  ${listsAsJson(LIST_NAMES)},
  'changed_at', shop_order.updated_at,
  'replacements', array(select reference from shop_order later
    where replaces = shop_order.reference and deleted_at is null order by placed_at),
  'confirming', not paid and exists (select from payfast_notice
    where reference = shop_order.reference and state = 'received' and deleted_at is null))`;

/** The placed ones among them, in the order of `values`. */
export async function readOrders(
  database: Knex,
  column: "id" | "reference",
  values: string[],
): Promise<Order[]> {
  if (values.length === 0) return [];
  const { rows } = await database.raw<{ rows: { whole: unknown }[] }>(
    `select ${WHOLE_ORDER} as whole
     from unnest(cast(? as text[])) with ordinality wanted (${column}, place)
     join shop_order using (${column})
     where placement = 'placed' and deleted_at is null order by place`,
    [[...new Set(values)]],
  );
  return rows.map(({ whole }) => orderSchema.parse(whole));
}

async function writeList(
  transaction: Knex,
  name: List,
  before: Pick<Order, List> | null,
  order: Order,
): Promise<void> {
  const known = new Map<string, unknown>(before?.[name].map((entry) => [entry.id, entry]));
  const entries: { id: string }[] = order[name];
  const dropped = [...known.keys()].filter((id) => !entries.some((entry) => entry.id === id));
  if (dropped.length > 0) await transaction(LISTS[name]).whereIn("id", dropped).delete();

  const rows = entries
    .filter((entry) => !isDeepStrictEqual(known.get(entry.id), entry))
    .map((entry) => ({
      ...entry,
      // The driver would write a list as one of PostgreSQL's arrays.
      ...("marks" in entry && { marks: JSON.stringify(entry.marks) }),
      ...("returned" in entry && { returned: JSON.stringify(entry.returned) }),
      shop_order_id: order.id,
      updated_at: new Date(),
    }));
  if (rows.length > 0) await transaction(LISTS[name]).insert(rows).onConflict("id").merge();
}

/** The row's own, which are no part of an order. */
export type OwnColumns = Partial<Pick<OrderRow, "placement" | "mirrored" | "visitor">>;

/** Writes what differs from `before`, which is null for a new order. */
export async function writeOrder(
  transaction: Knex,
  before: Pick<Order, List> | null,
  order: Order,
  columns: OwnColumns = {},
): Promise<void> {
  await transaction("shop_order")
    .where({ id: order.id })
    .update({ ...toColumns(order), ...columns });
  for (const name of LIST_NAMES) await writeList(transaction, name, before, order);
}

/** Stores a change with its messages. */
export async function writeChange(
  transaction: Knex,
  before: Order | null,
  change: OrderChange,
  columns: OwnColumns,
): Promise<void> {
  await writeOrder(transaction, before, change.order, columns);
  await queueOrderMessages(transaction, before, change);
}
