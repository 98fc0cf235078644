import { model } from "@medusajs/framework/utils";

/** What has become of one of the old site's rows or pictures. It outlives the thing, so that what is deleted here stays away. */
export const ImportedRecord = model.define("imported_record", {
  /** Its table and its id there, as in `products 12`. */
  id: model.id().primaryKey(),
  /** Its id here. */
  target: model.text().nullable(),
  /** The domain's `Given`. */
  given: model.json().nullable(),
  /** A bundle's or a link's row, until its product and category have come. */
  waiting: model.json().nullable(),
});
