import { z } from "zod";
import { checkoutRequest, placeRequest } from "../checkout/schemas.ts";
import { shownLineSchema } from "../line/schemas.ts";
import { quotationSummary } from "../quote/owner-schemas.ts";
import { quoteRequest } from "../quote/schemas.ts";
import { completionSchema } from "../tracking/schemas.ts";
import { id, line, paragraphs, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

const revision = wholeNumber(1, 1_000_000, "Send the revision of the quotation that you saw.");

/** With a wrong key there is no such quotation. */
export const quotationQuery = z.object({
  key: line(100).optional(),
  revision: z.coerce.number().pipe(revision).optional().describe("The latest if left out"),
});

const party = z.object({
  name: z.string(),
  lines: z.array(z.string()),
  vat_number: z.string().nullable(),
});

export const quotationSchema = quotationSummary.extend({
  issued_on: z.iso.date(),
  seller: party,
  buyer: party,
  contact: z
    .object({ name: z.string(), email: z.string(), phone: z.string(), company: z.string() })
    .describe("To start the form from"),
  items: z.array(shownLineSchema.extend({ size: z.string().nullable() })),
  vat: z.number().nullable().describe("The part of the total that is VAT"),
  deposit_percent: z.number(),
  lead_days: z.int(),
  note: z.string().nullable(),
  revisions: z.int().describe("How many there are"),
  change_asked: z.boolean().describe("The shop has yet to answer a request for a change"),
  methods: completionSchema.shape.methods.describe(
    "The deliveries to choose from, while it is open",
  ),
  order: z
    .object({ reference: z.string(), key: z.string(), paid: z.boolean() })
    .nullable()
    .describe("Once this or another revision is accepted"),
  replaced_by: z.string().nullable().describe("The page of the shop's latest offer"),
});

export const acceptRequest = z.object({
  key: id,
  revision,
  ...checkoutRequest.pick({
    customer: true,
    company: true,
    delivery: true,
    billing_address: true,
    notes: true,
  }).shape,
  ...placeRequest.omit({ revision: true, earlier_order_keys: true }).shape,
});

export const turnDownRequest = z.object({
  key: id,
  revision,
  message: paragraphs(LIMITS.notes).optional(),
});

export const changeRequest = z.object({
  key: id,
  message: paragraphs(LIMITS.description).min(1, "Say what you would like changed."),
  uploads: quoteRequest.shape.uploads,
});

export type Quotation = z.infer<typeof quotationSchema>;
export type AcceptRequest = z.infer<typeof acceptRequest>;
export type TurnDownRequest = z.infer<typeof turnDownRequest>;
export type ChangeRequest = z.infer<typeof changeRequest>;
