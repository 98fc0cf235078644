import { z } from "zod";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { deliveryChoiceSchema, deliverySchema } from "../delivery/schemas.ts";
import { lineSchema } from "../line/schemas.ts";
import { concernSchema } from "../money/owner-schemas.ts";
import { paymentMethod, paymentStateSchema } from "../money/schemas.ts";
import { id, line, paging, searchText } from "../values/fields.ts";
import { RECEIPT_SOURCES, REFUND_METHODS, REFUND_STATES } from "./order.ts";
import { customerSchema, storedCustomerSchema, totalsSchema } from "./schemas.ts";
import { ORDER_STATUSES } from "./status.ts";

const status = z.enum(ORDER_STATUSES, `Choose one of ${ORDER_STATUSES.join(", ")}.`);
const flag = z.stringbool("Must be true or false.");

/** The piles of work that open orders fall into. */
export const ORDER_VIEWS = ["awaiting_payment", "to_print", "to_pack", "to_send"] as const;
const ORDER_SORTS = ["reference", "customer", "total", "status", "created_at"] as const;

export const orderListQuery = z.object({
  q: searchText.describe("Reference, name, e-mail, phone, town or waybill"),
  view: z.enum(ORDER_VIEWS).optional(),
  status: status.optional(),
  paid: flag.optional(),
  delivered: flag.optional(),
  payment_method: paymentMethod.optional(),
  delivery_method: z.enum(DELIVERY_METHODS).optional(),
  medusa_order_id: id.optional(),
  sort: z.enum(ORDER_SORTS).default("created_at"),
  direction: z.enum(["asc", "desc"]).default("desc"),
  ...paging(25),
});

/** An order as lists and its own page show it. */
export const ownerOrderSchema = z.object({
  reference: z.string(),
  medusa_order_id: z.string(),
  status,
  paid: z.boolean(),
  delivered: z.boolean(),
  waybill_number: z.string().nullable(),
  placed_at: z.iso.datetime(),
  closed_at: z.iso.datetime().nullable(),
  customer: storedCustomerSchema,
  customer_name: z.string(),
  whatsapp_url: z.string(),
  whatsapp_updates: z.boolean(),
  buyer_url: z.string().describe("The order's own link, with its key"),
  delivery: deliverySchema,
  town: z.string().nullable(),
  notes: z.string().nullable(),
  items: z.array(
    lineSchema.extend({
      id: z.string(),
      product_id: z.string(),
      custom_print_id: z.int().optional(),
    }),
  ),
  ...totalsSchema.shape,
  payment_method: paymentMethod,
  payment_state: paymentStateSchema,
  amount_received: z.number(),
  amount_refunded: z.number(),
  amount_due: z.number(),
  amount_owed_back: z.number(),
  pay_by: z.iso.datetime().nullable(),
  concerns: z.array(concernSchema),
  receipts: z.array(
    z.object({
      id: z.string(),
      source: z.enum(RECEIPT_SOURCES),
      payfast_payment_id: z.string().nullable(),
      amount: z.number(),
      fee: z.number(),
      refundable: z.number(),
      timestamp: z.iso.datetime(),
      voided_at: z.iso.datetime().nullable(),
    }),
  ),
  refunds: z.array(
    z.object({
      id: z.string(),
      method: z.enum(REFUND_METHODS),
      state: z.enum(REFUND_STATES),
      amount: z.number(),
      reason: z.string(),
      timestamp: z.iso.datetime(),
    }),
  ),
  history: z.array(
    z.object({
      id: z.string(),
      status,
      waybill_number: z.string().nullable(),
      timestamp: z.iso.datetime(),
      undone_at: z.iso.datetime().nullable(),
    }),
  ),
  final: z.boolean().describe("Cancelled or closed"),
  goods_have_left: z.boolean().describe("Cancelling then needs goods_returned"),
  undo_entry_id: z.string().nullable().describe("The history entry that can be undone"),
  can_undo_paid: z.boolean(),
});

const cancelOrderRequest = z.object({ goods_returned: z.boolean().optional() });
export const removeOrderQuery = z.object({ goods_returned: flag.optional() });
export const statusRequest = cancelOrderRequest.extend({
  status,
  waybill_number: line(60).nullish(),
});
export const undoRequest = z.object({ entry_id: id });
export const deliveredRequest = z.object({ delivered: z.boolean("Must be true or false.") });
export const detailsRequest = z.object({
  customer: customerSchema.optional(),
  delivery: deliveryChoiceSchema.optional(),
});

export type OrderView = (typeof ORDER_VIEWS)[number];
export type OrderListQuery = z.infer<typeof orderListQuery>;
export type OwnerOrder = z.infer<typeof ownerOrderSchema>;
