import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import {
  basketPriceRequest,
  basketPriceSchema,
  checkoutRequest,
  checkoutSchema,
  placedOrderSchema,
  placeRequest,
} from "./schemas.ts";

const { payment } = placedOrderSchema.shape;

export const CHECKOUT = {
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
} satisfies Routes;
