import { model } from "@medusajs/framework/utils";

/** A named group of values, such as the shop's own settings. */
export const ShopSetting = model.define("shop_setting", {
  id: model.id().primaryKey(),
  values: model.json(),
});
