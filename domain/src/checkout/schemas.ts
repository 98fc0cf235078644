import { z } from "zod";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { deliveryChoiceSchema, streetAddressSchema } from "../delivery/schemas.ts";
import { itemsSchema, shownLineSchema } from "../line/schemas.ts";
import { paymentMethod, paymentSchema } from "../money/schemas.ts";
import { companyRequest } from "../order/company.ts";
import { customerSchema, totalsSchema } from "../order/schemas.ts";
import { id, line, paragraphs } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

const earlierOrderKeys = z
  .array(id)
  .max(LIMITS.rememberedOrders)
  .optional()
  .describe("Of this shopper's other orders, which count towards what they may hold unpaid");

const setupFee = z
  .number()
  .describe("For uploaded parts. It is in item_total, and is an order's last line");

export const basketPriceRequest = z.object({
  items: itemsSchema,
  promo_code: line(100).nullish(),
  email: line(254).nullish().describe("For promotions that depend on the customer"),
});

export const checkoutRequest = z.object({
  items: itemsSchema,
  customer: customerSchema,
  company: companyRequest.nullish().describe("The invoice is made out to it"),
  delivery: deliveryChoiceSchema,
  billing_address: streetAddressSchema
    .nullish()
    .describe(
      "For the invoice. A tax invoice above R5 000 needs it, unless it goes to a door or a company",
    ),
  notes: paragraphs(LIMITS.notes).nullish(),
  promo_code: line(100).nullish(),
  cart_id: line(100).nullish(),
  earlier_order_keys: earlierOrderKeys,
});

export const basketPriceSchema = z.object({
  unit_prices: z.array(z.number()).describe("In the items' order"),
  setup_fee: setupFee,
  item_total: z.number(),
  discount_total: z.number().describe("What comes off the goods by any method"),
  promo_code: z.string().nullable().describe("Null when the code that was sent does not apply"),
  promo_refusal: z.string().optional().describe("Why not, where the shop can say"),
  methods: z.array(totalsSchema.extend({ method: z.enum(DELIVERY_METHODS) })),
  short_of_free_shipping: z
    .object({
      add: z.number().nullable().describe("The goods to add, before discounts, if any would do"),
      lost_to: z
        .enum(["code", "promotion"])
        .nullable()
        .describe("The discount without which it would ship free"),
    })
    .nullable()
    .describe("Null when every method is free"),
});

export const checkoutSchema = z.object({
  cart_id: z.string(),
  revision: z.string().describe("New with each review"),
  reference: z.string(),
  items: z.array(shownLineSchema),
  setup_fee: setupFee,
  ...totalsSchema.shape,
  promo_code: z.string().nullable(),
  expected_dispatch: z.iso.date().describe("If it is paid today"),
});

export const placeRequest = z.object({
  payment_method: paymentMethod,
  expected_total: z.number("Send the total that the shopper saw.").min(0).max(1e12),
  revision: id.optional().describe("Of the review that the shopper saw"),
  accepted_terms: z.literal(true, "Please accept the terms and conditions."),
  whatsapp_updates: z.boolean().default(false),
  earlier_order_keys: earlierOrderKeys,
});

export const placedOrderSchema = z.object({
  order: z.object({ reference: z.string(), key: z.string(), total: z.number() }),
  payment: paymentSchema.nullable().describe("Null when nothing is left to pay"),
});

export type CheckoutRequest = z.infer<typeof checkoutRequest>;
export type BasketPriceRequest = z.infer<typeof basketPriceRequest>;
export type BasketPrice = z.infer<typeof basketPriceSchema>;
export type Checkout = z.infer<typeof checkoutSchema>;
export type PlaceRequest = z.infer<typeof placeRequest>;
export type PlacedOrder = z.infer<typeof placedOrderSchema>;
