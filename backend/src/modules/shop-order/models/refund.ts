import { REFUND_METHODS, REFUND_STATES } from "@lbl/domain/money/records";
import { model } from "@medusajs/framework/utils";
import { ShopOrder } from "./shop-order";

/** Named apart from the payment module's refund, as Medusa's graph has one name space. */
export const Refund = model.define("shop_order_refund", {
  id: model.id().primaryKey(),
  shop_order: model.belongsTo(() => ShopOrder, { mappedBy: "refunds" }),
  receipt_id: model.text(),
  request_id: model.text(),
  method: model.enum([...REFUND_METHODS]),
  state: model.enum([...REFUND_STATES]),
  cents: model.number(),
  reason: model.text(),
  returned: model.json(),
  refundable_before_cents: model.number().nullable(),
  at: model.dateTime(),
});
