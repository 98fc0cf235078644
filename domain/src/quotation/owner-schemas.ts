import { z } from "zod";
import { checkOwnerItem, choiceSchema, ownerItemFields } from "../line/schemas.ts";
import { priceQuoteRequest } from "../quote/owner-schemas.ts";
import { amount, line, measure, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export const USUAL_TERMS = { deposit_percent: 0, valid_days: 14, lead_days: 5 } as const;

const quotedItem = ownerItemFields
  .extend({
    unit_price: amount,
    to_print: ownerItemFields.shape.to_print.describe(
      "For a line in your own words. Left out, it is printed if it has a material or a colour, or if nothing else would be",
    ),
  })
  .superRefine(checkOwnerItem);

export const quotationRequest = z.object({
  lines: z
    .array(quotedItem, "Required")
    .min(1, "Add at least one line.")
    .max(LIMITS.basketLines, `A quotation can have at most ${LIMITS.basketLines} lines.`),
  deposit_percent: measure(0, 100).default(USUAL_TERMS.deposit_percent),
  valid_days: wholeNumber(1, 365).default(USUAL_TERMS.valid_days),
  lead_days: wholeNumber(1, 250)
    .optional()
    .describe(
      "Business days from the first payment. Left out, it follows the printing time and the queue",
    ),
  company: line(LIMITS.addressLine).optional().describe("The name that it is addressed to"),
  events_seen: wholeNumber(0, 1_000_000)
    .optional()
    .describe("The draft's. 409 if the request has moved on since"),
  ...priceQuoteRequest.pick({ note: true, send_email: true, request_id: true }).shape,
});

const draftLineSchema = z.object({
  variant_id: z.string().optional(),
  custom_print_id: z.int().optional(),
  upload_id: z.string().optional(),
  title: z.string(),
  image_url: z.string().nullable(),
  quantity: z.int(),
  unit_price: z.number(),
  choice: choiceSchema,
  to_print: z.boolean(),
});

/** What the owner's form starts from. */
export const quotationDraftSchema = z.object({
  lines: z.array(draftLineSchema),
  unused: z
    .array(draftLineSchema)
    .describe("The request's other files, as lines that can be added"),
  events_seen: z.int(),
  deposit_percent: z.number(),
  valid_days: z.int(),
  lead_days: z.int(),
  company: z.string(),
  note: z.string(),
});

export type QuotedItem = z.infer<typeof quotedItem>;
export type QuotationRequest = z.infer<typeof quotationRequest>;
export type QuotationDraft = z.infer<typeof quotationDraftSchema>;
