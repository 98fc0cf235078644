import { z } from "zod";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { ORDER_STATUSES } from "../order/status.ts";
import { QUOTE_STATUSES } from "../quote/owner-schemas.ts";
import { paging } from "../values/fields.ts";

export const HISTORY_QUOTES = 10;

export const historyQuery = z.object(paging(10));

const pastOrderSchema = z.object({
  reference: z.string(),
  placed_at: z.iso.datetime(),
  customer_name: z.string(),
  summary: z.string().describe("Its first lines"),
  status: z.enum(ORDER_STATUSES),
  delivery_method: z.enum(DELIVERY_METHODS),
  total: z.number(),
  spent: z.number(),
  amount_due: z.number(),
});

const pastQuoteSchema = z.object({
  id: z.string(),
  created_at: z.iso.datetime(),
  summary: z.string(),
  status: z.enum(QUOTE_STATUSES),
  total: z.number().nullable().describe("Null until it has a price"),
});

export const customerHistorySchema = z.object({
  is_known: z.boolean().describe("False if the order has no address or phone number, or is erased"),
  spent: z
    .number()
    .describe("Paid and not refunded, on all their orders that are not cancelled, this one too"),
  amount_due: z.number(),
  owed_back: z.number(),
  first_ordered_at: z.iso.datetime().nullable(),
  orders: z.array(pastOrderSchema).describe("A page of their other orders, latest first"),
  count: z.int().describe("Of their other orders"),
  limit: z.int(),
  offset: z.int(),
  quotes: z.array(pastQuoteSchema).describe(`The latest ${HISTORY_QUOTES}`),
  quote_count: z.int(),
});

export type HistoryQuery = z.infer<typeof historyQuery>;
export type PastOrder = z.infer<typeof pastOrderSchema>;
export type PastQuote = z.infer<typeof pastQuoteSchema>;
export type CustomerHistory = z.infer<typeof customerHistorySchema>;
