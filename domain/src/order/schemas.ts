import { z } from "zod";
import { email, phone, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export const customerSchema = z.object(
  { first_name: requiredLine(LIMITS.name), last_name: requiredLine(LIMITS.name), email, phone },
  "Required",
);

/** As an answer has it: an erased customer's fields are empty. */
export const storedCustomerSchema = z.object({
  first_name: z.string(),
  last_name: z.string(),
  email: z.string(),
  phone: z.string(),
});

/** `total` is `item_total` less `discount_total` plus `shipping_total`, to the cent. */
export const totalsSchema = z.object({
  item_total: z.number(),
  discount_total: z.number(),
  shipping_total: z.number(),
  total: z.number(),
});

export type Customer = z.infer<typeof customerSchema>;
export type Totals = z.infer<typeof totalsSchema>;
