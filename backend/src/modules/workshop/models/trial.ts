import { model } from "@medusajs/framework/utils";

/** What one unit of a job really took, beside its estimate. Its id is the job's. */
export const Trial = model.define("workshop_trial", {
  id: model.id().primaryKey(),
  reference: model.text(),
  grams: model.float().nullable(),
  minutes: model.float().nullable(),
  estimated_grams: model.float(),
  /** Without any calibration. */
  estimated_minutes: model.float(),
});
