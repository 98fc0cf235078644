import { CHARGE_KINDS } from "@lbl/domain/money/records";
import { model } from "@medusajs/framework/utils";
import { ShopOrder } from "./shop-order";

export const Charge = model.define("shop_order_charge", {
  id: model.id().primaryKey(),
  shop_order: model.belongsTo(() => ShopOrder, { mappedBy: "charges" }),
  kind: model.enum([...CHARGE_KINDS]),
  cents: model.number(),
  vat_cents: model.number(),
  summary: model.text(),
  at: model.dateTime(),
  voided_at: model.dateTime().nullable(),
});
