import type { Period } from "@lbl/domain/books/schemas";
import { orderSchema } from "@lbl/domain/order/order";
import type { Costing } from "@lbl/domain/report/costing";
import { rowsIn } from "@lbl/domain/report/order-rows";
import { reportOf } from "@lbl/domain/report/report";
import { GOODS_FIGURES, PAYMENT_FIGURES, type Rows } from "@lbl/domain/report/rows";
import type { Report } from "@lbl/domain/report/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readProductTitles } from "../../medusa/product-titles";
import { WHOLE_ORDER } from "../../modules/shop-order/order-store";
import { selectRows } from "../../runtime/database";

const summed = (table: string, keys: string, figures: readonly string[]): string => `
  select coalesce(json_agg(sums), '[]') from (
    select ${keys}, ${figures.map((name) => `sum(${name}) as ${name}`).join(", ")} from ${table}
    where day between :from and :to and deleted_at is null group by ${keys}) sums`;

/** One statement, so that all of a report is of one moment. */
const ROWS = `
  select (${summed("report_goods", "goods, gaps", GOODS_FIGURES)}) as goods,
    (${summed("report_payment", "month, source, method", PAYMENT_FIGURES)}) as payments,
    (select coalesce(json_agg(json_build_object('costing', costing,
       'order', (select ${WHOLE_ORDER} from shop_order where id = report_order.id))), '[]')
     from report_order where depends_on_period = true and deleted_at is null) as unsummed`;

interface Stored extends Rows {
  unsummed: { order: unknown; costing: Costing }[];
}

export async function readReport(container: MedusaContainer, period: Period): Promise<Report> {
  const stored = await selectRows<Stored>(container, ROWS, period);
  const fresh = stored
    .flatMap(({ unsummed }) => unsummed)
    .map(({ order, costing }) => rowsIn(period, orderSchema.parse(order), costing));
  const all: Rows[] = [...stored, ...fresh];
  const goods = all.flatMap((rows) => rows.goods);
  const titles = await readProductTitles(container, [...new Set(goods.map((row) => row.goods))]);
  return reportOf({ goods, payments: all.flatMap((rows) => rows.payments) }, titles);
}
