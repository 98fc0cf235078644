import { z } from "zod";
import { orderAnswer } from "../order/routes.ts";
import type { Routes } from "../platform/route.ts";
import {
  concernSchema,
  moveReceiptRequest,
  paidRequest,
  paymentMethodRequest,
  refundRequest,
  settlingRequest,
} from "./owner-schemas.ts";

const concerns = z.object({ concerns: z.array(concernSchema) });

export const OWNER_MONEY = {
  "POST /admin/shop/orders/:reference/payment-method": {
    summary: "Change the way of paying",
    body: paymentMethodRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/paid": {
    summary: "Record a payment, or void those that the owner recorded",
    body: paidRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/keep-excess": {
    summary: "Keep what was paid over the total",
    body: settlingRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/write-off": {
    summary: "Accept what has been paid as the whole price",
    body: settlingRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/charges/:id/void": {
    summary: "Undo a write-off, or the keeping of an excess",
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/receipts/:id/move": {
    summary: "Give a payment from a bank statement to another order",
    body: moveReceiptRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/receipts/:id/void": {
    summary: "Undo one payment, unless it is PayFast's",
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/goes-out": {
    summary: "Say that an order which was refunded in full still goes out",
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/refunds": {
    summary: "Refund through PayFast, or record a refund",
    body: refundRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/refunds/check": {
    summary: "Ask PayFast about a refund that got no answer",
    answer: orderAnswer,
  },
  "GET /admin/shop/money": { summary: "List what needs the owner's attention", answer: concerns },
  "POST /admin/shop/money/notices/:id/accept": {
    summary: "Have PayFast confirm a notice that came from an unknown address",
    answer: concerns,
  },
  "POST /admin/shop/money/notices/:id/dismiss": {
    summary: "Dismiss a PayFast notice that matches no payment",
    answer: concerns,
  },
} satisfies Routes;

export const PAYFAST_HOOK = {
  "POST /hooks/payfast": {
    summary: "PayFast's signed notification, as a form",
    answer: "text/plain",
  },
} satisfies Routes;
