import { z } from "zod";
import { settingsSchema } from "../platform/settings.ts";
import { line, paragraphs, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

const blankAsNull = (typed: string | null | undefined): unknown =>
  typeof typed === "string" && typed.trim() === "" ? null : (typed ?? null);

/** Whom an invoice is made out to, in place of the person who ordered. */
export const companyRequest = z.object({
  name: requiredLine(LIMITS.addressLine),
  address: paragraphs(LIMITS.companyAddress)
    .min(1, "Required")
    .refine((text) => text.split("\n").length <= 8, "Use at most 8 lines."),
  vat_number: z.preprocess(blankAsNull, settingsSchema.shape.vat_number).prefault(null),
  order_number: z
    .preprocess(blankAsNull, line(LIMITS.orderNumber).nullable())
    .prefault(null)
    .describe("The company's own, which the invoice and the packing slip repeat"),
});

export const companySchema = z.object({
  name: z.string(),
  address: z.string(),
  vat_number: z.string().nullable(),
  order_number: z.string().nullable(),
});

export type Company = z.infer<typeof companySchema>;
