import { model } from "@medusajs/framework/utils";

/** One day's sales of an order, by one way of paying: the domain's `PaymentRow`. */
export const ReportPayment = model.define("report_payment", {
  id: model.id().primaryKey(),
  shop_order_id: model.text().index(),
  day: model.text().index(),
  month: model.text(),
  source: model.text(),
  method: model.text(),
  sales: model.number(),
  imported: model.number(),
});
