import { z } from "zod";
import { bookingRequest, dropBookingQuery, parcelSchema } from "../delivery/courier-schemas.ts";
import { lockerListQuery, lockerListSchema } from "../delivery/locker-schemas.ts";
import {
  concernSchema,
  paidRequest,
  paymentMethodRequest,
  refundRequest,
} from "../money/owner-schemas.ts";
import { page, type Route, type Routes } from "../platform/route.ts";
import { lineSourceSchema, markRequest, printQueueSchema } from "../workshop/schemas.ts";
import {
  deliveredRequest,
  detailsRequest,
  orderListQuery,
  ownerOrderSchema,
  removeOrderQuery,
  statusRequest,
  undoRequest,
} from "./owner-schemas.ts";

const order = z.object({ order: ownerOrderSchema });
const parcel = z.object({ parcel: parcelSchema });
const concerns = z.object({ concerns: z.array(concernSchema) });

const action = (summary: string, body?: z.ZodType): Route => ({ summary, body, answer: order });

const ORDER = "/admin/shop/orders/:reference";

export const OWNER_ORDERS: Routes = {
  "GET /admin/shop/orders": {
    summary: "List or search the orders",
    query: orderListQuery,
    answer: z.object({ orders: z.array(ownerOrderSchema), ...page }),
  },
  [`GET ${ORDER}`]: { summary: "One order", answer: order },
  [`POST ${ORDER}/status`]: action("Move an order to any status, or cancel it", statusRequest),
  [`POST ${ORDER}/undo`]: action("Undo the last change of status", undoRequest),
  [`POST ${ORDER}/delivered`]: action("Set or clear the delivered flag", deliveredRequest),
  [`POST ${ORDER}/details`]: action("Correct the buyer's details or delivery", detailsRequest),
  [`POST ${ORDER}/whatsapp`]: {
    summary: "A link to a chat with the buyer, with the update filled in",
    answer: z.object({ url: z.string() }),
  },
  "GET /admin/shop/print-queue": {
    summary: "What there is to print",
    answer: z.object({ queue: printQueueSchema }),
  },
  [`POST ${ORDER}/marks`]: action("Mark a job of the print queue", markRequest),
  [`GET ${ORDER}/files`]: {
    summary: "The model files of an order's lines",
    answer: z.object({ lines: z.array(lineSourceSchema) }),
  },
  [`GET ${ORDER}/packing-slip`]: { summary: "An order's packing slip", answer: "text/html" },
  [`DELETE ${ORDER}`]: {
    summary: "Cancel an order and hide it, unless money is owed back",
    query: removeOrderQuery,
    answer: order,
  },
  "GET /admin/shop/events": {
    summary: "Hear that something has changed",
    answer: z.object({ topic: z.string() }),
    events: true,
  },
};

export const OWNER_MONEY: Routes = {
  [`POST ${ORDER}/payment-method`]: action("Change the way of paying", paymentMethodRequest),
  [`POST ${ORDER}/paid`]: action("Record a payment, or void the owner's marks", paidRequest),
  [`POST ${ORDER}/keep-excess`]: action("Keep what was paid over the total"),
  [`POST ${ORDER}/refunds`]: action("Refund through PayFast, or record a refund", refundRequest),
  [`POST ${ORDER}/refunds/check`]: action("Ask PayFast about a refund that got no answer"),
  "GET /admin/shop/money": { summary: "List what needs the owner's attention", answer: concerns },
  "POST /admin/shop/money/notices/:id/accept": {
    summary: "Have PayFast confirm a notice that came from an unknown address",
    answer: concerns,
  },
  "POST /admin/shop/money/notices/:id/dismiss": {
    summary: "Dismiss a PayFast notice that matches no payment",
    answer: concerns,
  },
};

export const OWNER_COURIER: Routes = {
  "GET /admin/shop/lockers": {
    summary: "Find lockers",
    query: lockerListQuery,
    answer: lockerListSchema,
  },
  [`GET ${ORDER}/booking`]: { summary: "An order's parcel", answer: parcel },
  [`POST ${ORDER}/booking`]: { summary: "Book the courier", body: bookingRequest, answer: parcel },
  [`DELETE ${ORDER}/booking`]: {
    summary: "Cancel the booking",
    query: dropBookingQuery,
    answer: parcel,
  },
  [`GET ${ORDER}/label`]: { summary: "The parcel's label", answer: "application/pdf" },
};
