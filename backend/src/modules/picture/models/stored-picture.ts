import { model } from "@medusajs/framework/utils";

/** A file in public storage, which Medusa cannot list. `updated_at` is when it was last seen in use. */
export const StoredPicture = model.define("stored_picture", {
  /** The file's name. */
  id: model.id().primaryKey(),
});
