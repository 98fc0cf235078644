import { z } from "zod";
import { paletteColorSchema } from "../catalog/color-schemas.ts";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { paymentMethod } from "../money/schemas.ts";
import { colorName } from "../values/fields.ts";
import { websiteSchema } from "./website-schemas.ts";

/** `/shop.json`: all that a storefront needs before its first store call. */
export const shopSchema = z.object({
  publishable_key: z.string(),
  region_id: z.string(),
  mode: z.enum(["demo", "live"]),
  name: z.string(),
  public_url: z.string(),
  free_shipping_from: z.number(),
  delivery_methods: z.array(
    z.object({
      id: z.enum(DELIVERY_METHODS),
      title: z.string(),
      description: z.string(),
      price: z.number(),
    }),
  ),
  payment_methods: z.array(paymentMethod),
  email: z.string().nullable(),
  phone: z.string().nullable().describe("As it is written: 082 123 4567"),
  whatsapp_url: z.string().nullable(),
  hours: z.string(),
  collection_address: z.string(),
  legal_details: z.string().nullable().describe("The trader's full name and legal status"),
  vat_number: z.string().nullable(),
  colors_out: z.array(colorName).describe("Out of filament or retired: only the shelf has them"),
  palette: z.array(paletteColorSchema),
  files_kept_days: z
    .object({ declined: z.int(), unanswered: z.int(), finished: z.int() })
    .describe("How long a visitor's files are kept, by what became of them"),
  website: websiteSchema,
  pause_message: z.string().nullable().describe("Set while the shop takes no orders"),
});

/** `GET /store/policies`: the owner's own wording, or null where the standard text applies. */
export const policiesSchema = z.object({
  returns: z.string().nullable(),
  terms: z.string().nullable(),
  privacy: z.string().nullable(),
});

export type Shop = z.infer<typeof shopSchema>;
export type Policies = z.infer<typeof policiesSchema>;
