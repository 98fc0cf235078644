import { model } from "@medusajs/framework/utils";

/** What one day did to one line of an order, or to its shipping: the domain's `GoodsRow`. */
export const ReportGoods = model.define("report_goods", {
  id: model.id().primaryKey(),
  shop_order_id: model.text().index(),
  day: model.text().index(),
  goods: model.text(),
  gaps: model.array(),
  units: model.number(),
  made: model.number(),
  sales: model.number(),
  imported: model.number(),
  vat: model.number(),
  filament: model.number(),
  failed_prints: model.number(),
  printer_time: model.number(),
  payfast_fees: model.number(),
  other: model.number(),
});
