import { DELIVERY_METHODS } from "@lbl/domain/delivery/methods";
import { PAYMENT_METHODS } from "@lbl/domain/money/payment-method";
import { STOCK_OUTCOMES } from "@lbl/domain/order/order";
import { ORDER_STATUSES } from "@lbl/domain/order/status";
import { model } from "@medusajs/framework/utils";
import { Receipt } from "./receipt";
import { Refund } from "./refund";
import { StatusEntry } from "./status-entry";

/**
 * One row an order, from Review on. Review reserves the reference (`reviewed`). Placing first
 * notes the ids that Medusa's records will get (`placing`), so that a crash leaves nothing that
 * cannot be found. Only a `placed` row is an order, and only then is `contents` filled in.
 */
export const ShopOrder = model
  .define("shop_order", {
    id: model.id({ prefix: "sord" }).primaryKey(),
    reference: model.text().unique(),
    key: model.text(),
    cart_id: model.text().unique(),
    placement: model.enum(["reviewed", "placing", "placed"]).default("reviewed"),
    medusa_order_id: model.text().index().nullable(),
    payment_collection_id: model.text().nullable(),
    /** Customer, delivery, notes, lines and totals. */
    contents: model.json().nullable(),

    status: model.enum([...ORDER_STATUSES]).default("pending"),
    delivered: model.boolean().default(false),
    waybill_number: model.text().nullable(),
    whatsapp_updates: model.boolean().default(false),
    payment_method: model.enum([...PAYMENT_METHODS]).nullable(),
    method_chosen_at: model.dateTime().nullable(),
    kept_excess_cents: model.number().default(0),
    stock_outcome: model.enum([...STOCK_OUTCOMES]).nullable(),
    placed_at: model.dateTime().nullable(),
    reminded_at: model.dateTime().nullable(),
    closed_at: model.dateTime().nullable(),
    removed_at: model.dateTime().nullable(),
    /** False from a change until Medusa's own records have been made to match it. */
    mirrored: model.boolean().default(true),
    /** It was cancelled, and no longer counts against its promotions' limits. */
    promotions_returned: model.boolean().default(false),

    /** Who holds stock without having paid: a keyed hash of their network address, and how much. */
    visitor: model.text().nullable(),
    units_held: model.number().default(0),

    // Worked out from the rest whenever it is saved, for lists to filter and sort on.
    // The lists' own indexes are in Migration20261225104601.
    listed: model.boolean().default(false),
    paid: model.boolean().default(false),
    owes_refund: model.boolean().default(false),
    total_cents: model.number().default(0),
    status_rank: model.number().default(0),
    customer_name: model.text().default(""),
    email: model.text().default(""),
    phone: model.text().default(""),
    delivery_method: model.enum([...DELIVERY_METHODS]).nullable(),
    search_text: model.text().default(""),

    history: model.hasMany(() => StatusEntry, { mappedBy: "shop_order" }),
    receipts: model.hasMany(() => Receipt, { mappedBy: "shop_order" }),
    refunds: model.hasMany(() => Refund, { mappedBy: "shop_order" }),
  })
  .indexes([
    { on: ["placed_at"] },
    { on: ["status", "paid"] },
    { on: ["placement"], where: "placement <> 'placed'" },
    { on: ["mirrored"], where: "mirrored = false" },
    { on: ["owes_refund"], where: "owes_refund = true" },
  ]);
