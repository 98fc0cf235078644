import { model } from "@medusajs/framework/utils";

/** A search that found nothing. Its id is its words, and nothing says who asked. */
export const MissedSearch = model.define("missed_search", {
  id: model.id().primaryKey(),
  count: model.number(),
});
