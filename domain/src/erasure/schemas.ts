import { z } from "zod";
import { email, reference } from "../values/fields.ts";

export const erasureRequest = z
  .object({
    email: email.optional(),
    reference: reference
      .optional()
      .describe("One of their orders, for someone who gave no address"),
  })
  .refine((given) => (given.email === undefined) !== (given.reference === undefined), {
    path: ["email"],
    error: "Give either an e-mail address or an order's reference.",
  });

/** What the shop holds on one person. */
export const personalDataSchema = z.object({
  email: z.string().describe("Empty if they gave none"),
  orders: z.array(
    z.object({
      reference: z.string(),
      obstacle: z.string().nullable().describe("Why it cannot be erased yet"),
    }),
  ),
  carts: z.int(),
  quotes: z.int(),
  custom_prints: z.int(),
  customer_records: z.int(),
});

export type ErasureRequest = z.infer<typeof erasureRequest>;
export type PersonalData = z.infer<typeof personalDataSchema>;
