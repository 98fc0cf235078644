import { ok } from "../builders/index.ts";
import { ALL_TIME, reportOf } from "../builders/reports.ts";
import type { BenchShop } from "./bench-shop.ts";
import { heading, reportFigure } from "./report.ts";
import { inTurn } from "./timing.ts";

/** The orders are copies of one, so they are dealt out among all the products. */
const DEAL_OUT = `
  with products as (select array_agg(id) as ids from product)
  update report_goods set goods = ids[1 + abs(hashtext(shop_order_id) % cardinality(ids))]
  from products where goods <> 'shipping'`;

export async function benchReports(bench: BenchShop): Promise<void> {
  await bench.sql(DEAL_OUT);
  await bench.sql("vacuum analyze report_goods");
  const { goods, products, months } = await reportOf(bench);
  heading(
    `Reports on ${goods.units} sales of ${products.length} products, in ${months.length} months`,
  );
  const paths = ["reports", "reports/products", "reports/export"];
  const timings = await inTurn(
    30,
    ...paths.map((path) => () => ok(bench.admin.get(`/admin/shop/${path}?${ALL_TIME}`))),
  );
  for (const [at, { median, p95 }] of timings.entries()) {
    reportFigure(`${paths[at]}, median`, median, " ms", { most: 300 });
    reportFigure(`${paths[at]}, p95`, p95, " ms");
  }
}
