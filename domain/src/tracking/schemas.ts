import { z } from "zod";
import { invoiceLinkSchema } from "../books/invoice-link.ts";
import { checkoutRequest, placeRequest } from "../checkout/schemas.ts";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { deliverySchema } from "../delivery/schemas.ts";
import { itemSchema, shownLineSchema } from "../line/schemas.ts";
import {
  anyMethod,
  bankTransferSchema,
  paymentMethod,
  paymentStateSchema,
} from "../money/schemas.ts";
import { companySchema } from "../order/company.ts";
import { storedCustomerSchema, totalsSchema } from "../order/schemas.ts";
import { ORDER_STATUSES } from "../order/status.ts";
import { reviewableSchema } from "../review/schemas.ts";
import { email, id, line } from "../values/fields.ts";

const historyEntrySchema = z.object({
  status: z.enum(ORDER_STATUSES),
  timestamp: z.iso.datetime(),
  waybill_number: z.string().optional(),
});

/** What anyone who knows the reference may see. */
export const publicTrackingSchema = z.object({
  reference: z.string(),
  status: z.enum(ORDER_STATUSES),
  paid: z.boolean(),
  replacement: z.boolean().describe("It sends another order's goods again, free"),
  customer_name: z.string().describe("First name and initial, unless the key is given"),
  placed_at: z.iso.datetime(),
  may_start: z.boolean().describe("Enough is paid for it to be printed"),
  total: z.number(),
  waybill_number: z.string().nullable(),
  expected_dispatch: z.iso
    .date()
    .nullable()
    .describe("Null once it has left, or is cancelled or refunded"),
  delivery_method: z.enum(DELIVERY_METHODS),
  items: z.array(shownLineSchema),
  history: z.array(historyEntrySchema),
});

export const completionSchema = z.object({
  methods: z
    .array(
      totalsSchema.extend({
        method: z.enum(DELIVERY_METHODS),
        obstacle: z.string().nullable().describe("Why the order cannot go this way"),
      }),
    )
    .describe("The deliveries to choose from. Empty when the shop has set it"),
});

/** What the order's key shows. */
export const ownTrackingSchema = publicTrackingSchema.extend({
  ...totalsSchema.shape,
  customer: storedCustomerSchema,
  company: companySchema.nullable(),
  customer_phone: z.string().describe("As it is written: 082 123 4567"),
  delivery: deliverySchema,
  notes: z.string().nullable(),
  payment_method: anyMethod,
  payment_state: paymentStateSchema,
  amount_received: z.number(),
  amount_refunded: z.number(),
  amount_due: z.number(),
  amount_due_now: z.number().describe("The rest of the deposit, or else all that is due"),
  on_deposit: z.boolean().describe("The deposit is in, and the balance is not"),
  balance_asked: z.boolean().describe("It is on its deposit, and the printing is done"),
  pay_by: z.iso.datetime().nullable().describe("When the order is cancelled if still unpaid"),
  bank_transfer: bankTransferSchema.nullable().describe("Set while a transfer is awaited"),
  can_cancel: z.boolean(),
  completion: completionSchema.nullable().describe("Set while the buyer has details to give"),
  invoices: z.array(invoiceLinkSchema).describe("With credit and debit notes, oldest first"),
  basket: z.array(itemSchema).describe("The order as items, to put back in a basket"),
  promo_code: z.string().nullable().describe("The code to put back with them"),
  again: z
    .array(itemSchema.nullable())
    .describe("For each line, the item that orders it again, if any can"),
  reviewable: z.array(reviewableSchema).describe("Its products, once it has arrived"),
});

/** A wrong key is treated as no key. */
export const trackingQuery = z.object({ key: line(100).optional() });
export const payRequest = z.object({ key: id, payment_method: paymentMethod });
export const completeRequest = z.object({
  key: id,
  ...checkoutRequest.pick({ customer: true, company: true, billing_address: true, notes: true })
    .shape,
  delivery: checkoutRequest.shape.delivery.optional().describe("Unless the shop has set it"),
  ...placeRequest.omit({ revision: true, earlier_order_keys: true }).shape,
});
export const orderLinksRequest = z.object({ email });
export const cancelRequest = z.object({ key: id });

export type Completion = z.infer<typeof completionSchema>;
export type CompleteRequest = z.infer<typeof completeRequest>;
export type PublicTracking = z.infer<typeof publicTrackingSchema>;
export type OwnTracking = z.infer<typeof ownTrackingSchema>;
/** Tell the two apart with `"customer" in tracking`. */
export type Tracking = PublicTracking | OwnTracking;
