import { model } from "@medusajs/framework/utils";

/** So many units to print one way. An order's jobs are read and saved with it, in its transaction. */
export const Job = model.define("workshop_job", {
  id: model.id().primaryKey(),
  /** Both are null for a job that belongs to no order. */
  shop_order_id: model.text().index().nullable(),
  line_id: model.text().nullable(),
  name: model.text().nullable(),
  units: model.number(),
  material: model.text(),
  color: model.text().nullable(),
  grams: model.float().nullable(),
  minutes: model.float().nullable(),
  settings: model.json().nullable(),
  upload_id: model.text().nullable(),
  marks: model.json(),
  /** Where the units of a job without an order land. */
  shelf: model.json().nullable(),
});
