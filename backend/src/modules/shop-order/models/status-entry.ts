import { ORDER_STATUSES } from "@lbl/domain/order/status";
import { model } from "@medusajs/framework/utils";
import { ShopOrder } from "./shop-order";

export const StatusEntry = model.define(
  { name: "status_entry", tableName: "shop_order_status" },
  {
    id: model.id().primaryKey(),
    shop_order: model.belongsTo(() => ShopOrder, { mappedBy: "history" }),
    status: model.enum([...ORDER_STATUSES]),
    waybill_number: model.text().nullable(),
    at: model.dateTime(),
    undone_at: model.dateTime().nullable(),
  },
);
