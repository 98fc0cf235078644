import { model } from "@medusajs/framework/utils";

export const Review = model.define("review", {
  /** Its order's id and its product's, hashed: so there is one for each, and it gives neither away. */
  id: model.id().primaryKey(),
  product_id: model.text().index(),
  /** Null for a demo's sample. */
  reference: model.text().index().nullable(),
  name: model.text(),
  stars: model.number(),
  text: model.text(),
  /** A path in the shop's own storage, and the upload that it was made from. */
  photo_url: model.text().nullable(),
  upload_id: model.text().nullable(),
  reply: model.text().nullable(),
  hidden_reason: model.text().nullable(),
  is_sample: model.boolean().default(false),
});
