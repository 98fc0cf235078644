import { z } from "zod";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { deliverySchema, storedAddressSchema } from "../delivery/schemas.ts";
import { choiceSchema, shownLineSchema } from "../line/schemas.ts";
import { concernSchema } from "../money/owner-schemas.ts";
import {
  CHARGE_KINDS,
  RECEIPT_SOURCES,
  REFUND_METHODS,
  REFUND_STATES,
  returnSchema,
} from "../money/records.ts";
import { anyMethod, paymentStateSchema } from "../money/schemas.ts";
import { colorName, id, moment, paging, searchText } from "../values/fields.ts";
import { companySchema } from "./company.ts";
import { acceptedQuotation, ORDER_SOURCES } from "./order.ts";
import { storedCustomerSchema, totalsSchema } from "./schemas.ts";
import { ORDER_STATUSES } from "./status.ts";

export const status = z.enum(ORDER_STATUSES, `Choose one of ${ORDER_STATUSES.join(", ")}.`);
export const flag = z.stringbool("Must be true or false.");

/** The piles of work that open orders fall into. */
export const ORDER_VIEWS = ["awaiting_payment", "to_print", "to_pack", "to_send"] as const;
const ORDER_SORTS = [
  "reference",
  "customer",
  "total",
  "status",
  "created_at",
  "changed_at",
] as const;

export const orderListQuery = z.object({
  q: searchText.describe("Reference, name, company, e-mail, phone, town, or any number on it"),
  view: z.enum(ORDER_VIEWS).optional(),
  status: status.optional(),
  paid: flag.optional(),
  delivered: flag.optional(),
  payment_method: anyMethod.optional(),
  delivery_method: z.enum(DELIVERY_METHODS).optional(),
  medusa_order_id: id.optional(),
  changed_since: moment
    .optional()
    .describe("Changed at or after this. Deleted orders are included"),
  sort: z.enum(ORDER_SORTS).default("created_at"),
  direction: z.enum(["asc", "desc"]).default("desc"),
  ...paging(25),
});

/** An order as lists and its own page show it. */
export const ownerOrderSchema = z.object({
  reference: z.string(),
  revision: z.int().describe("1 when placed, and one more with each edit"),
  source: z.enum(ORDER_SOURCES),
  replaces: z.string().nullable().describe("The order whose goods this one sends again"),
  replacements: z.array(z.string()),
  medusa_order_id: z.string(),
  status,
  paid: z.boolean(),
  delivered: z.boolean(),
  waybill_number: z.string().nullable(),
  placed_at: z.iso.datetime(),
  changed_at: z.iso.datetime(),
  removed_at: z.iso.datetime().nullable().describe("When the owner deleted it"),
  closed_at: z.iso.datetime().nullable(),
  erased_at: z.iso.datetime().nullable(),
  promised_on: z.iso.date().nullable().describe("The day of dispatch that the buyer was given"),
  customer: storedCustomerSchema,
  billing_address: storedAddressSchema.nullable(),
  company: companySchema.nullable(),
  quotation: acceptedQuotation.nullable().describe("The one that it came from"),
  customer_name: z.string(),
  whatsapp_url: z.string(),
  whatsapp_updates: z.boolean(),
  buyer_url: z.string().describe("The order's own link, with its key"),
  delivery: deliverySchema,
  town: z.string().nullable(),
  notes: z.string().nullable(),
  private_notes: z.array(
    z.object({ id: z.string(), text: z.string(), timestamp: z.iso.datetime() }),
  ),
  left_to_buyer: z
    .enum(["details", "delivery"])
    .nullable()
    .describe("What the buyer has yet to give from the link: their details, or the delivery too"),
  items: z.array(
    shownLineSchema.extend({
      id: z.string(),
      product_id: z.string().nullable().describe("Null for a line in the owner's words"),
      variant_id: z.string().optional(),
      custom_print_id: z.int().optional(),
      upload_id: z.string().optional(),
      choice: choiceSchema.describe("With the ids of its questions and pictures"),
      from_shelf: z.array(z.object({ color: colorName.nullable(), units: z.int() })),
      returnable: z.int().describe("How many the buyer has, which a refund can name"),
      jobs: z.array(
        z.object({
          id: z.string(),
          is_estimated: z
            .boolean()
            .describe("It is an uploaded model, whose real figures can be recorded"),
          part: z.string().nullable(),
          units: z.int(),
          done: z.int(),
          material: z.string(),
          color: colorName.nullable(),
          details: z.string().describe("Its infill and scale, in words"),
        }),
      ),
    }),
  ),
  ...totalsSchema.shape,
  shipping_waived: z.boolean(),
  payment_method: anyMethod,
  payment_state: paymentStateSchema,
  amount_received: z.number(),
  amount_refunded: z.number(),
  amount_due: z.number(),
  amount_due_now: z.number().describe("The rest of the deposit, or else all that is due"),
  amount_owed_back: z.number(),
  amount_written_off: z.number(),
  amount_kept: z.number().describe("Paid over the total, and kept"),
  deposit: z.number().describe("The amount at which work may start; 0 for the whole price"),
  on_deposit: z.boolean().describe("The deposit is in, and the balance is not"),
  balance_asked: z.boolean().describe("It is on its deposit, and the printing is done"),
  paid_on: z.iso.date().nullable().describe("By the bank's day, where a statement gave one"),
  may_start: z.boolean().describe("Enough is paid for it to be printed"),
  pay_by: z.iso.datetime().nullable(),
  concerns: z.array(concernSchema),
  receipts: z.array(
    z.object({
      id: z.string(),
      source: z.enum(RECEIPT_SOURCES),
      method: anyMethod,
      payfast_payment_id: z.string().nullable(),
      amount: z.number(),
      fee: z.number(),
      refundable: z.number(),
      bank_date: z.iso.date().nullable(),
      timestamp: z.iso.datetime(),
      voided_at: z.iso.datetime().nullable(),
      can_void: z.boolean(),
      was_marked: z
        .boolean()
        .describe("Voiding or moving it leaves the owner's own receipt in its place"),
    }),
  ),
  charges: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(CHARGE_KINDS),
      amount: z.number().describe("Negative for an amendment that lowered the total"),
      summary: z.string().describe("What an amendment changed, a line each"),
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
      returned: z.array(returnSchema),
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

export type OrderView = (typeof ORDER_VIEWS)[number];
export type OrderListQuery = z.infer<typeof orderListQuery>;
export type OwnerOrder = z.infer<typeof ownerOrderSchema>;
