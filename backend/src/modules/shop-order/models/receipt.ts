import { EVERY_METHOD } from "@lbl/domain/money/payment-method";
import { RECEIPT_SOURCES } from "@lbl/domain/money/records";
import { model } from "@medusajs/framework/utils";
import { ShopOrder } from "./shop-order";

export const Receipt = model
  .define(
    { name: "receipt", tableName: "shop_order_receipt" },
    {
      id: model.id().primaryKey(),
      shop_order: model.belongsTo(() => ShopOrder, { mappedBy: "receipts" }),
      source: model.enum([...RECEIPT_SOURCES]),
      method: model.enum([...EVERY_METHOD]),
      source_id: model.text(),
      text_checksum: model.number().nullable(),
      was_marked: model.boolean().default(false),
      cents: model.number(),
      fee_cents: model.number(),
      at: model.dateTime(),
      voided_at: model.dateTime().nullable(),
    },
  )
  .indexes([{ on: ["source", "source_id"], unique: true, where: "voided_at is null" }]);
