import { model } from "@medusajs/framework/utils";

export const Locker = model.define("locker", {
  /** The courier's code for the site. */
  id: model.id().primaryKey(),
  name: model.text(),
  address: model.text(),
  town: model.text(),
  postal_code: model.text(),
  hours: model.text().nullable(),
  latitude: model.float().nullable(),
  longitude: model.float().nullable(),
});
