import { z } from "zod";
import { productSchema } from "../catalog/schemas.ts";
import { DELIVERY_METHODS } from "../delivery/methods.ts";
import { storedCustomerSchema } from "../order/schemas.ts";
import { searchText } from "../values/fields.ts";

/** A single unit or a pack, with as little as it takes to sell it over a poor connection. */
const counterOfferSchema = productSchema
  .pick({
    variant_id: true,
    title: true,
    price: true,
    stock: true,
    shelf: true,
    colors: true,
    questions: true,
  })
  .extend({
    pack_of: z.int().nullable().describe("Null for a single unit"),
    image_url: z.string().nullable(),
  });

export const counterSchema = z.object({
  offers: z.array(counterOfferSchema).describe("Recent best sellers first. Drafts too"),
  shipping: z.array(
    z.object({
      method: z.enum(DELIVERY_METHODS),
      price: z.number(),
      free_from: z.number().nullable(),
    }),
  ),
});

export const customerQuery = z.object({
  q: searchText.describe("Part of a name, number or address"),
});
export const customersSchema = z.object({ customers: z.array(storedCustomerSchema) });

export type CounterOffer = z.infer<typeof counterOfferSchema>;
export type Counter = z.infer<typeof counterSchema>;
