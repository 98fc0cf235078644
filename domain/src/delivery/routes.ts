import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { bookingRequest, dropBookingQuery, parcelSchema } from "./courier-schemas.ts";
import { lockerListQuery, lockerListSchema } from "./locker-schemas.ts";

const parcel = z.object({ parcel: parcelSchema });

export const LOCKERS = {
  "GET /store/lockers": {
    summary: "Find lockers",
    query: lockerListQuery,
    answer: lockerListSchema,
  },
} satisfies Routes;

export const OWNER_COURIER = {
  "GET /admin/shop/lockers": {
    summary: "Find lockers",
    query: lockerListQuery,
    answer: lockerListSchema,
  },
  "GET /admin/shop/orders/:reference/booking": { summary: "An order's parcel", answer: parcel },
  "POST /admin/shop/orders/:reference/booking": {
    summary: "Book the courier",
    body: bookingRequest,
    answer: parcel,
  },
  "DELETE /admin/shop/orders/:reference/booking": {
    summary: "Cancel the booking",
    query: dropBookingQuery,
    answer: parcel,
  },
  "GET /admin/shop/orders/:reference/label": {
    summary: "The parcel's label",
    answer: "application/pdf",
  },
} satisfies Routes;
