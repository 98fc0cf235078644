import { z } from "zod";
import { quantity } from "../line/schemas.ts";
import { amount, id, line, reference, requestId } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { OWNER_METHODS } from "./payment-method.ts";
import { REFUND_METHODS } from "./records.ts";
import { anyMethod } from "./schemas.ts";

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

const ownerMethod = z.enum(OWNER_METHODS, `Choose one of ${OWNER_METHODS.join(", ")}.`);

export const ownerPayment = z.object({
  method: ownerMethod,
  amount: someAmount
    .optional()
    .describe("The total if left out. Cash that is the total rounded down to 10c pays it in full"),
});

export const paidRequest = z.object({
  paid: z.boolean("Must be true or false."),
  amount: someAmount.optional(),
  method: ownerMethod.optional().describe("A bank transfer if left out"),
  request_id: requestId.optional(),
});

export const settlingRequest = z.object({
  amount: amount.optional().describe("As it was shown. It is a 409 if that has changed"),
});

export const moveReceiptRequest = z.object({ reference });

export const paymentMethodRequest = z.object({ payment_method: anyMethod });

export const refundRequest = z.object({
  method: z.enum(REFUND_METHODS),
  amount: someAmount,
  reason: line(255).min(3, "Give a reason of at least 3 characters."),
  returned: z
    .array(z.object({ id, quantity, restock: z.boolean("Must be true or false.").default(false) }))
    .max(LIMITS.basketLines)
    .default([])
    .describe("The lines that came back, and whether they go on sale again"),
  request_id: requestId,
});

export type Concern = z.infer<typeof concernSchema>;
