import { z } from "zod";
import { amount, line, reference, requestId } from "../values/fields.ts";
import { REFUND_METHODS } from "./records.ts";
import { paymentMethod } from "./schemas.ts";

/** Something about money that the owner must act on. */
export const concernSchema = z.object({
  kind: z.enum([
    "short",
    "over",
    "double",
    "late",
    "overdue",
    "large_unpaid",
    "refund_owed",
    "refund_unconfirmed",
    // It has not left, and the owner must say whether it still will.
    "refunded_in_full",
    // Medusa's copy of the order, which holds its stock, cannot be brought up to date.
    "mirror_failing",
    // A signed PayFast notice that names no order, that PayFast disowns, or that cannot be checked.
    "notice_unmatched",
    "notice_invalid",
    "notice_unconfirmed",
    // One from an address that is not known as PayFast's. The owner can accept it.
    "notice_unknown_sender",
  ]),
  reference: z.string().nullable().describe("Null when no order has the notice's reference"),
  notice_id: z.string().nullable().describe("Set when it can be dismissed as a notice"),
  amount: z.number(),
  message: z.string(),
});

const someAmount = amount.refine((rand) => rand > 0, "Enter an amount above R 0.00.");

export const paidRequest = z.object({
  paid: z.boolean("Must be true or false."),
  amount: someAmount.optional(),
  request_id: requestId.optional(),
});

export const settlingRequest = z.object({
  amount: amount.optional().describe("As it was shown. It is a 409 if that has changed"),
});

export const moveReceiptRequest = z.object({ reference });

export const paymentMethodRequest = z.object({ payment_method: paymentMethod });

export const refundRequest = z.object({
  method: z.enum(REFUND_METHODS),
  amount: someAmount,
  reason: line(255).min(3, "Give a reason of at least 3 characters."),
  request_id: requestId,
});

export type Concern = z.infer<typeof concernSchema>;
