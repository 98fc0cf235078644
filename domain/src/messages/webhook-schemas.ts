import { z } from "zod";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { shownLineSchema } from "../line/schemas.ts";
import { anyMethod } from "../money/schemas.ts";
import { ORDER_SOURCES } from "../order/order.ts";
import { totalsSchema } from "../order/schemas.ts";
import { ORDER_STATUSES } from "../order/status.ts";
import { requestId } from "../values/fields.ts";
import { webLink } from "../values/web-link.ts";

export const MOST_ENDPOINTS = 5;

const ORDER_EVENTS = [
  "order.placed",
  "order.paid",
  "order.status_changed",
  "order.updated",
] as const;

const status = z.enum(ORDER_STATUSES);

const eventLineSchema = shownLineSchema.omit({ image_url: true, answers: true }).extend({
  variant_id: z.string().nullable().describe("Null for a line in the owner's words"),
  custom_print_id: z.int().optional(),
});

const orderEventSchema = z.object({
  type: z.enum(ORDER_EVENTS),
  timestamp: z.iso.datetime(),
  data: z
    .object({
      reference: z.string(),
      revision: z.int(),
      source: z.enum(ORDER_SOURCES),
      status,
      previous_status: status.nullable().describe("Null when the order is new"),
      waybill_number: z.string().nullable(),
      paid: z.boolean(),
      amount_received: z.number(),
      payment_method: anyMethod,
      delivery_method: z.enum(DELIVERY_METHODS),
      items: z.array(eventLineSchema),
      ...totalsSchema.shape,
    })
    .describe("The order just after the event, without the buyer's details"),
});

const QUOTE_EVENTS = [
  "quote.requested",
  "quote.sent",
  "quote.change_requested",
  "quote.declined",
  "quote.accepted",
] as const;

const quoteEventSchema = z.object({
  type: z.enum(QUOTE_EVENTS),
  timestamp: z.iso.datetime(),
  data: z
    .object({
      id: z.string().describe("The request's"),
      by: z.enum(["customer", "owner"]),
      number: z
        .string()
        .nullable()
        .describe("Of its quotation. Null without one, as is the revision"),
      revision: z.int().nullable(),
      total: z.number().nullable().describe("Of the quotation or the price, without delivery"),
      reference: z.string().nullable().describe("Of the order that accepting made"),
    })
    .describe("Without the customer's details"),
});

const testEventSchema = z.object({
  type: z.literal("test"),
  timestamp: z.iso.datetime(),
  data: z.object({}),
});

/** The body of a webhook that the shop sends. */
export const webhookEventSchema = z.union([orderEventSchema, quoteEventSchema, testEventSchema]);

export const newEndpoint = z.object({ url: webLink, request_id: requestId.optional() });

export const endpointSchema = z.object({
  id: z.string(),
  url: z.string(),
  secret: z.string().describe("Signs what is sent to this address"),
});

export type OrderEvent = z.infer<typeof orderEventSchema>;
export type QuoteWebhook = z.infer<typeof quoteEventSchema>;
export type WebhookEvent = z.infer<typeof webhookEventSchema>;
export type NewEndpoint = z.infer<typeof newEndpoint>;
export type Endpoint = z.infer<typeof endpointSchema>;
