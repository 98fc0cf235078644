import type { Order } from "@lbl/domain/order/order";
import { type Costing, NO_COSTING, updateCosting } from "@lbl/domain/report/costing";
import { rowsOf } from "@lbl/domain/report/order-rows";
import { dependsOnPeriod } from "@lbl/domain/report/takings";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";

const TABLES = [
  ["goods", "report_goods"],
  ["payments", "report_payment"],
] as const;

/**
 * Makes an order's rows afresh, in the transaction that saves the order, so a report never lags and
 * a crash leaves both or neither. `rates` are for the lines that this change sells.
 */
export async function writeReportRows(
  transaction: Knex,
  order: Order,
  rates?: Costing["rates"],
): Promise<void> {
  const { id, changed_at } = order;
  const known = await transaction<{ id: string; costing: Costing }>("report_order")
    .where({ id })
    .first("costing");
  const costing = updateCosting(known?.costing ?? NO_COSTING, order, rates);
  const depends_on_period = dependsOnPeriod(order);
  await transaction("report_order")
    .insert({ id, costing, changed_at, depends_on_period })
    .onConflict("id")
    .merge();

  const rows = rowsOf(order, costing);
  for (const [kind, table] of TABLES) {
    if (known) await transaction(table).where({ shop_order_id: id, deleted_at: null }).delete();
    if (depends_on_period || rows[kind].length === 0) continue;
    await transaction(table).insert(
      rows[kind].map((row, at) => ({ ...row, id: `${id}_${at}`, shop_order_id: id })),
    );
  }
}
