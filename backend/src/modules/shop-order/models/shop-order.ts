import { DELIVERY_METHODS } from "@lbl/domain/delivery/methods";
import { EVERY_METHOD } from "@lbl/domain/money/payment-method";
import { ORDER_SOURCES } from "@lbl/domain/order/order";
import { ORDER_STATUSES } from "@lbl/domain/order/status";
import { model } from "@medusajs/framework/utils";
import { Charge } from "./charge";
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
    /** Null for an order that did not come from a shopper's cart. */
    cart_id: model.text().unique().nullable(),
    source: model.enum([...ORDER_SOURCES]).default("site"),
    replaces: model.text().nullable(),
    placement: model.enum(["reviewed", "placing", "placed"]).default("reviewed"),
    medusa_order_id: model.text().index().nullable(),
    payment_collection_id: model.text().nullable(),
    /** The domain's `orderContentsSchema`. */
    contents: model.json().nullable(),
    /** Of `contents`. A start brings older ones up to date. */
    format: model.number().default(1),

    status: model.enum([...ORDER_STATUSES]).default("pending"),
    delivered: model.boolean().default(false),
    waybill_number: model.text().nullable(),
    whatsapp_updates: model.boolean().default(false),
    payment_method: model.enum([...EVERY_METHOD]).nullable(),
    method_chosen_at: model.dateTime().nullable(),
    promised_on: model.text().nullable(),
    placed_at: model.dateTime().nullable(),
    reminded_at: model.dateTime().nullable(),
    closed_at: model.dateTime().nullable(),
    removed_at: model.dateTime().nullable(),
    goes_out_at: model.dateTime().nullable(),
    erased_at: model.dateTime().nullable(),
    /** False from a change until Medusa's own records have been made to match it. */
    mirrored: model.boolean().default(true),
    mirror_failures: model.number().default(0),
    /** It was cancelled, and no longer counts against its promotions' limits. */
    promotions_returned: model.boolean().default(false),

    /** Who holds stock without having paid: a keyed hash of their network address. */
    visitor: model.text().nullable(),

    // Worked out from the rest whenever it is saved, for SQL to filter, sort and add up.
    // The lists' own indexes are in Migration20261225104601.
    listed: model.boolean().default(false),
    paid: model.boolean().default(false),
    paid_on: model.text().nullable(),
    may_start: model.boolean().default(false),
    on_deposit: model.boolean().default(false),
    undecided: model.boolean().default(false),
    /** Money is owed back, or a refund waits for PayFast's answer. */
    owes_refund: model.boolean().default(false),
    held_cents: model.number().default(0),
    due_cents: model.number().default(0),
    due_now_cents: model.number().default(0),
    owed_back_cents: model.number().default(0),
    sold_cents: model.number().default(0),
    billed_cents: model.number().nullable(),
    units_held: model.number().default(0),
    minutes_left: model.float().default(0),
    total_cents: model.number().default(0),
    status_rank: model.number().default(0),
    customer_name: model.text().default(""),
    email: model.text().default(""),
    phone: model.text().default(""),
    delivery_method: model.enum([...DELIVERY_METHODS]).nullable(),
    search_text: model.text().default(""),
    upload_ids: model.array().default([]),
    quote_id: model.text().nullable(),

    history: model.hasMany(() => StatusEntry, { mappedBy: "shop_order" }),
    charges: model.hasMany(() => Charge, { mappedBy: "shop_order" }),
    receipts: model.hasMany(() => Receipt, { mappedBy: "shop_order" }),
    refunds: model.hasMany(() => Refund, { mappedBy: "shop_order" }),
  })
  .indexes([
    { on: ["placed_at"] },
    { on: ["updated_at"] },
    { on: ["replaces"], where: "replaces is not null" },
    { on: ["quote_id"], where: "quote_id is not null" },
    { on: ["email"] },
    { on: ["phone"] },
    { on: ["upload_ids"], type: "GIN" },
    { on: ["status", "paid"] },
    { on: ["placement"], where: "placement <> 'placed'" },
    { on: ["mirrored"], where: "mirrored = false" },
    { on: ["owes_refund"], where: "owes_refund = true" },
    { on: ["undecided"], where: "undecided = true" },
  ]);
