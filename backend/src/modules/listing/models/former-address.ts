import { model } from "@medusajs/framework/utils";

/** An address that a product or a category used to have, such as `products/old-name`. */
export const FormerAddress = model.define("former_address", {
  id: model.id().primaryKey(),
  /** The id of what had it last. */
  target: model.text(),
});
