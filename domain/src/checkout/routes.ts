import { z } from "zod";
import {
  categorySchema,
  productListQuery,
  productListSchema,
  productSchema,
} from "../catalog/schemas.ts";
import { policiesSchema, shopSchema } from "../content/shop.ts";
import { lockerListQuery, lockerListSchema } from "../delivery/locker-schemas.ts";
import { galleryEventSchema, galleryQuery, gallerySchema } from "../gallery/schemas.ts";
import type { Routes } from "../platform/route.ts";
import {
  cancelRequest,
  ownTrackingSchema,
  payRequest,
  publicTrackingSchema,
  trackingQuery,
} from "../tracking/schemas.ts";
import {
  basketPriceRequest,
  basketPriceSchema,
  checkoutRequest,
  checkoutSchema,
  placedOrderSchema,
  placeRequest,
} from "./schemas.ts";

export const SHOP: Routes = {
  "GET /shop.json": {
    summary: "The publishable key, the region, and the ways of delivering and paying",
    answer: shopSchema,
  },
  "GET /health": {
    summary: "Whether pages, API and database all work",
    answer: z.object({ status: z.literal("ok") }),
  },
  "GET /openapi.json": { summary: "This document", answer: z.looseObject({ openapi: z.string() }) },
  "GET /merchant-feed.xml": {
    summary: "The feed for Google Merchant Center",
    answer: "application/xml",
  },
  "GET /media/:name": { summary: "A stored picture", answer: "image/*" },
  "GET /store/policies": {
    summary: "The owner's own wording of each policy, or null for the standard text",
    answer: z.object({ policies: policiesSchema }),
  },
};

export const CATALOGUE: Routes = {
  "GET /store/catalog/products": {
    summary:
      "List the products, starred first and then shuffled daily, or search them, titles first",
    query: productListQuery,
    answer: productListSchema,
  },
  "GET /store/catalog/products/:id": {
    summary: "One product, by its id or handle",
    answer: z.object({ product: productSchema, expected_dispatch: z.iso.date() }),
  },
  "GET /store/catalog/categories": {
    summary: "List the categories",
    answer: z.object({ categories: z.array(categorySchema) }),
  },
  "GET /store/gallery": {
    summary: "List the featured models",
    query: galleryQuery,
    answer: gallerySchema,
  },
  "GET /store/gallery/events": {
    summary: "Follow the gallery's version, at once and on each change",
    answer: galleryEventSchema,
    events: true,
  },
};

const { payment } = placedOrderSchema.shape;

export const BUYING: Routes = {
  "GET /store/lockers": {
    summary: "Find lockers",
    query: lockerListQuery,
    answer: lockerListSchema,
  },
  "POST /store/checkouts/preview": {
    summary:
      "What a basket would cost by each way of delivery, with its discounts. Changes nothing",
    body: basketPriceRequest,
    answer: z.object({ price: basketPriceSchema }),
  },
  "POST /store/checkouts": {
    summary: "Price a basket, and reserve its reference",
    body: checkoutRequest,
    answer: z.object({ checkout: checkoutSchema }),
  },
  "POST /store/checkouts/:id/place": {
    summary: "Place a checkout by its cart_id. Sending it again gives the same order",
    body: placeRequest,
    answer: placedOrderSchema,
  },
  "POST /store/checkouts/:id/withdraw": {
    summary: "After placing got no answer: the order if it was made, or else the cart is emptied",
    answer: z.object({ order: placedOrderSchema.shape.order.nullable() }),
  },
  "POST /store/carts/:id/complete": {
    summary: "Place a cart that was made with Medusa's standard routes",
    answer: z.object({
      type: z.literal("order"),
      order: z.looseObject({ id: z.string() }).describe("Medusa's own record"),
      reference: z.string(),
      key: z.string(),
      payment,
    }),
  },
};

const tracking = z.object({ tracking: z.union([ownTrackingSchema, publicTrackingSchema]) });

export const TRACKING: Routes = {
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
};

export const HOOKS: Routes = {
  "POST /hooks/payfast": {
    summary: "PayFast's signed notification, as a form",
    answer: "text/plain",
  },
  "GET /hooks/whatsapp": { summary: "Meta's handshake", answer: "text/plain" },
  "POST /hooks/whatsapp": { summary: "Meta's signed events", answer: "text/plain" },
};
