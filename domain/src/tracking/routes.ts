import { z } from "zod";
import { placedOrderSchema } from "../checkout/schemas.ts";
import { queued, type Routes } from "../platform/route.ts";
import {
  cancelRequest,
  completeRequest,
  orderLinksRequest,
  ownTrackingSchema,
  payRequest,
  publicTrackingSchema,
  trackingQuery,
} from "./schemas.ts";

const { payment } = placedOrderSchema.shape;
const tracking = z.object({ tracking: z.union([ownTrackingSchema, publicTrackingSchema]) });

export const TRACKING = {
  "GET /store/tracking/:reference": {
    summary: "An order's progress. With its key, the whole order",
    query: trackingQuery,
    answer: tracking,
  },
  "GET /store/tracking/:reference/events": {
    summary: "Follow an order, at once and on each change",
    query: trackingQuery,
    answer: tracking,
    events: true,
  },
  "POST /store/tracking/:reference/details": {
    summary: "Complete an order that the owner made, and choose how to pay",
    body: completeRequest,
    answer: z.object({ payment }),
  },
  "POST /store/tracking/:reference/payment": {
    summary: "Choose how to pay what is still due",
    body: payRequest,
    answer: z.object({ payment }),
  },
  "POST /store/tracking/:reference/cancel": {
    summary: "Cancel an order that is unpaid and pending",
    body: cancelRequest,
    answer: z.object({ tracking: ownTrackingSchema }),
  },
  "POST /store/order-links": {
    summary: "E-mail an address the links to its orders. The answer is the same if it has none",
    body: orderLinksRequest,
    answer: queued,
  },
} satisfies Routes;
