import { z } from "zod";
import { EVERY_METHOD, PAYMENT_METHODS } from "./payment-method.ts";

export const paymentMethod = z.enum(PAYMENT_METHODS, `Choose ${PAYMENT_METHODS.join(" or ")}.`);
export const anyMethod = z.enum(EVERY_METHOD, `Choose one of ${EVERY_METHOD.join(", ")}.`);

export const bankTransferSchema = z.object({
  method: z.literal("bank-transfer"),
  bank: z.string(),
  account_name: z.string(),
  account_number: z.string(),
  branch_code: z.string(),
  reference: z.string(),
  amount: z.number(),
});

const payfastFormSchema = z.object({
  method: z.literal("payfast"),
  url: z.string(),
  fields: z.array(z.tuple([z.string(), z.string()])).describe("In posting order, signature last"),
});

/** How to pay what an order still owes. */
export const paymentSchema = z.discriminatedUnion("method", [
  payfastFormSchema,
  bankTransferSchema,
]);

export const paymentStateSchema = z.enum([
  "awaiting_transfer",
  "awaiting_payfast",
  // PayFast has reported a payment, and the shop is checking it with them.
  "confirming",
  "paid",
  "refund_owed",
  "refunded",
  // Cancelled, and never paid.
  "nothing_due",
]);

export type PaymentState = z.infer<typeof paymentStateSchema>;
export type BankTransfer = z.infer<typeof bankTransferSchema>;
export type PayfastForm = z.infer<typeof payfastFormSchema>;
export type Payment = z.infer<typeof paymentSchema>;
