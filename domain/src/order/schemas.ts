import { z } from "zod";
import { email, phone, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export const customerSchema = z.object(
  { first_name: requiredLine(LIMITS.name), last_name: requiredLine(LIMITS.name), email, phone },
  "Required",
);

function orEmpty(field: z.ZodType<string, string>): z.ZodType<string, string | null | undefined> {
  const blankAsAbsent = (typed: string | null | undefined): unknown =>
    typeof typed === "string" && typed.trim() === "" ? undefined : (typed ?? undefined);
  return z.preprocess(blankAsAbsent, field.default(""));
}

/** The owner may know any part of a customer, or none. */
export const partialCustomerSchema = z.object({
  first_name: orEmpty(customerSchema.shape.first_name).prefault(""),
  last_name: orEmpty(customerSchema.shape.last_name).prefault(""),
  email: orEmpty(email).prefault(""),
  phone: orEmpty(phone).prefault(""),
});

/** As an answer has it: what is not known, or has been erased, is empty. */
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
