import { model } from "@medusajs/framework/utils";

/** One for each placed order, under the order's id. Its other rows can be made again from this one. */
export const ReportOrder = model
  .define("report_order", {
    id: model.id().primaryKey(),
    /** The domain's `Costing`. */
    costing: model.json(),
    /** The order's, when its rows were made. */
    changed_at: model.dateTime(),
    /** It has no stored rows: they are worked out for each report. */
    depends_on_period: model.boolean(),
  })
  .indexes([{ on: ["depends_on_period"], where: "depends_on_period = true" }]);
