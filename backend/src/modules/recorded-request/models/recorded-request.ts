import { model } from "@medusajs/framework/utils";

/** A request that had a `request_id`, and what it did. */
export const RecordedRequest = model.define("recorded_request", {
  /** A hash of its scope and its `request_id`. */
  id: model.id().primaryKey(),
  /** A hash of its body. */
  fingerprint: model.text(),
  outcome_id: model.text(),
  summary: model.text(),
});
