import { model } from "@medusajs/framework/utils";

/** A browser of the owner's that gets alerts. */
export const AlertDevice = model.define("alert_device", {
  id: model.id({ prefix: "device" }).primaryKey(),
  name: model.text(),
  kinds: model.array(),
  /** The subscription. The endpoint is a secret, as the keys are. */
  endpoint: model.text().unique(),
  keys: model.json(),
  /** The login that turned it on, and the shop's address then. It lasts as long as both do. */
  login: model.json(),
  shop_url: model.text(),
  /** The last try at sending to it, and why that failed. */
  tried_at: model.dateTime().nullable(),
  failure: model.text().nullable(),
});
