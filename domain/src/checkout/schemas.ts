import { z } from "zod";
import { customPrintId } from "../custom-print/schemas.ts";
import { lockerSchema } from "../delivery/locker-schemas.ts";
import { DELIVERY_METHODS, findProvince, PROVINCES } from "../delivery/methods.ts";
import { paymentMethod, paymentSchema } from "../money/schemas.ts";
import {
  color,
  email,
  id,
  line,
  paragraphs,
  phone,
  requiredLine,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { COLORS, type ColorSplit, findColor } from "../values/palette.ts";

const colorSplit = z
  .record(z.string(), wholeNumber(0, LIMITS.bundleUnits), "Give a count for each colour.")
  .transform((counts, context) => {
    const split: ColorSplit = {};
    for (const [name, count] of Object.entries(counts)) {
      const known = findColor(name);
      if (!known) context.addIssue(`Choose from ${COLORS.join(", ")}.`);
      else if (count > 0) split[known] = (split[known] ?? 0) + count;
    }
    return split;
  });

const absent = <T>(value: T | null | undefined): T | undefined => value ?? undefined;

export const quantity = wholeNumber(1, LIMITS.lineQuantity);

/** A single unit takes `color`; a bundle takes `colors`, per pack. Either defaults. */
export const colorChoiceSchema = z.object({
  color: color.nullish().transform(absent).optional(),
  colors: colorSplit.nullish().transform(absent).optional(),
});

/** A private print needs its key. Its colour is the owner's choice. */
export const printChoiceSchema = z.object({
  custom_print_id: customPrintId,
  key: line(100).nullish().transform(absent).optional(),
});

export const itemSchema = z
  .object({
    variant_id: id.optional(),
    quantity,
    ...colorChoiceSchema.shape,
    ...printChoiceSchema.partial().shape,
  })
  .refine((item) => (item.variant_id === undefined) !== (item.custom_print_id === undefined), {
    path: ["variant_id"],
    error: "Give either a variant_id or a custom_print_id.",
  });

export const itemsSchema = z
  .array(itemSchema, "Required")
  .min(1, "Add at least one product.")
  .max(LIMITS.basketLines, `An order can have at most ${LIMITS.basketLines} lines.`);

export const customerSchema = z.object(
  { first_name: requiredLine(LIMITS.name), last_name: requiredLine(LIMITS.name), email, phone },
  "Required",
);

const province = z.preprocess(
  (name) => (typeof name === "string" ? findProvince(name) : name),
  z.enum(PROVINCES, "Select a province."),
);

const streetAddressSchema = z.object({
  address: requiredLine(LIMITS.addressLine),
  suburb: line(LIMITS.name).nullish().transform(absent).optional(),
  city: requiredLine(LIMITS.name),
  province,
  postal_code: line(20)
    .overwrite((code) => code.replaceAll(" ", ""))
    .regex(/^\d{4}$/, "Enter a four-digit postal code, such as 9301."),
});

const collection = z.object({ method: z.literal("free-collection") });
const toDoor = z.object({ method: z.literal("locker-to-door"), ...streetAddressSchema.shape });
const toLocker = z.object({ method: z.literal("locker-to-locker") });

export const deliveryChoiceSchema = z.discriminatedUnion(
  "method",
  [
    collection,
    toDoor,
    toLocker.extend({
      locker_code: requiredLine(40).toUpperCase(),
      locker_name: line(300).optional().describe("Used only for an unlisted locker"),
    }),
  ],
  `Shipping method required: choose one of ${DELIVERY_METHODS.join(", ")}.`,
);

/** A delivery as an order keeps it, with the shop's own copy of the locker. */
export const deliverySchema = z.discriminatedUnion("method", [
  collection,
  toDoor,
  toLocker.extend({ locker: lockerSchema }),
]);

const earlierOrderKeys = z
  .array(id)
  .max(LIMITS.rememberedOrders)
  .optional()
  .describe("Of this shopper's other orders, which count towards what they may hold unpaid");

export const basketPriceRequest = z.object({
  items: itemsSchema,
  promo_code: line(100).nullish(),
  email: line(254).nullish().describe("For promotions that depend on the customer"),
});

export const checkoutRequest = z.object({
  items: itemsSchema,
  customer: customerSchema,
  delivery: deliveryChoiceSchema,
  notes: paragraphs(LIMITS.notes).nullish(),
  promo_code: line(100).nullish(),
  cart_id: line(100).nullish(),
  earlier_order_keys: earlierOrderKeys,
});

export const lineSchema = z.object({
  title: z.string().describe("The product, and the bundle if it is one"),
  quantity: z.int(),
  unit_price: z.number(),
  total: z.number().describe("Before discounts"),
  image_url: z.string().nullable(),
  color: z.enum(COLORS).optional(),
  colors: z.partialRecord(z.enum(COLORS), z.int()).optional(),
});

/** `total` is `item_total` less `discount_total` plus `shipping_total`, to the cent. */
export const totalsSchema = z.object({
  item_total: z.number(),
  discount_total: z.number(),
  shipping_total: z.number(),
  total: z.number(),
});

export const basketPriceSchema = z.object({
  unit_prices: z.array(z.number()).describe("In the items' order"),
  item_total: z.number(),
  discount_total: z.number().describe("What comes off the goods by any method"),
  promo_code: z.string().nullable().describe("Null when the code that was sent does not apply"),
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
  reference: z.string(),
  items: z.array(lineSchema),
  ...totalsSchema.shape,
  promo_code: z.string().nullable(),
  expected_dispatch: z.iso.date().describe("If it is paid today"),
});

export const placeRequest = z.object({
  payment_method: paymentMethod,
  expected_total: z.number("Send the total that the shopper saw.").min(0).max(1e12),
  accepted_terms: z.literal(true, "Please accept the terms and conditions."),
  whatsapp_updates: z.boolean().default(false),
  earlier_order_keys: earlierOrderKeys,
});

export const placedOrderSchema = z.object({
  order: z.object({ reference: z.string(), key: z.string(), total: z.number() }),
  payment: paymentSchema.nullable().describe("Null when nothing is left to pay"),
});

export type Item = z.infer<typeof itemSchema>;
export type ColorChoice = z.infer<typeof colorChoiceSchema>;
export type Customer = z.infer<typeof customerSchema>;
export type DeliveryChoice = z.infer<typeof deliveryChoiceSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
export type CheckoutRequest = z.infer<typeof checkoutRequest>;
export type Line = z.infer<typeof lineSchema>;
export type Totals = z.infer<typeof totalsSchema>;
export type BasketPriceRequest = z.infer<typeof basketPriceRequest>;
export type BasketPrice = z.infer<typeof basketPriceSchema>;
export type Checkout = z.infer<typeof checkoutSchema>;
export type PlaceRequest = z.infer<typeof placeRequest>;
export type PlacedOrder = z.infer<typeof placedOrderSchema>;
