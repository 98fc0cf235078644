import { z } from "zod";
import { estimateSchema } from "../mesh/estimate.ts";
import { ORIENTS } from "../mesh/measurement.ts";
import { QUALITIES } from "../mesh/quality.ts";
import { partialCustomerSchema } from "../order/schemas.ts";
import {
  amount,
  colorName,
  paging,
  paragraphs,
  requestId,
  requiredLine,
  searchText,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { SERVICE_IDS } from "./services.ts";
import { QUOTATION_STATES } from "./story.ts";
import { FILE_KIND_NAMES } from "./upload-schemas.ts";

/** What the owner has done about a request. `accepted` and `paid` follow from an order. */
export const QUOTE_STATES = ["new", "quoted", "declined"] as const;

export const QUOTE_STATUSES = ["new", "quoted", "accepted", "paid", "declined"] as const;

export const quoteListQuery = z.object({
  status: z.enum(QUOTE_STATUSES, `Choose one of ${QUOTE_STATUSES.join(", ")}.`).optional(),
  q: searchText,
  ...paging(20),
});

const quoteFileSchema = z.object({
  id: z.string().describe("The upload's"),
  name: z.string(),
  bytes: z.int(),
  kind: z.enum(FILE_KIND_NAMES),
  url: z.string().describe("The owner's download"),
  is_expired: z.boolean().describe("The file has been erased, as its days were up"),
  material: z.string(),
  quality: z.enum(QUALITIES),
  orient: z.enum(ORIENTS),
  infill: z.number(),
  scale: z.number(),
  unit: z.enum(["mm", "cm", "inch", "m"]),
  quantity: z.int(),
  color: colorName.nullable(),
  estimate: estimateSchema.nullable().describe("As it stood when the request was sent"),
});

const galleryCopySchema = z.object({
  id: z.string(),
  title: z.string(),
  link: z.string(),
  designer: z.string(),
  licence: z.string().nullable(),
});

export const printOfQuote = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  price: z.number(),
  url: z.string().describe("Where the customer orders it"),
});

export const quotationSummary = z.object({
  id: z.string().describe("Its request's"),
  key: z.string(),
  number: z.string(),
  revision: z.int(),
  state: z.enum(QUOTATION_STATES),
  total: z.number().describe("With any VAT, and without delivery"),
  deposit: z.number(),
  valid_until: z.iso.date(),
  url: z.string().describe("The customer's page"),
  pdf_url: z.string(),
});

const storyEntrySchema = z.object({
  kind: z.enum([
    "requested",
    "priced",
    "quoted",
    "declined",
    "change_asked",
    "turned_down",
    "ordered",
  ]),
  timestamp: z.iso.datetime(),
  title: z.string(),
  message: z.string().nullable(),
  files: z.array(z.string()),
  revision: z.int().nullable(),
  reference: z.string().nullable(),
});

export const ownerQuoteSchema = z.object({
  id: z.string(),
  status: z.enum(QUOTE_STATUSES),
  name: z.string(),
  email: z.string().describe("May be empty on a request that the owner took down"),
  phone: z.string().nullable(),
  service: z.enum(SERVICE_IDS).nullable(),
  message: z.string().nullable(),
  files: z.array(quoteFileSchema),
  estimate_total: z.number().nullable().describe("Of the files that were measured"),
  gallery_model: galleryCopySchema.nullable(),
  licence_warning: z.string().nullable(),
  custom_print: printOfQuote.nullable(),
  quotation: quotationSummary.nullable().describe("Its latest revision"),
  story: z.array(storyEntrySchema).describe("Oldest first"),
  whatsapp_url: z.string().nullable().describe("With the price and the link, once it is quoted"),
  orders: z.array(z.object({ reference: z.string(), paid: z.boolean() })),
  created_at: z.iso.datetime(),
});

export const quoteListSchema = z.object({
  quotes: z.array(ownerQuoteSchema),
  count: z.int(),
  limit: z.int(),
  offset: z.int(),
});

const note = paragraphs(LIMITS.notes).optional().describe("The owner's words in the message");

/** For a request that came by phone or at the door. */
export const takeDownRequest = z.object({
  name: requiredLine(LIMITS.name),
  ...partialCustomerSchema.pick({ email: true, phone: true }).shape,
  message: paragraphs(LIMITS.description).optional(),
  request_id: requestId.optional(),
});

export const priceQuoteRequest = z.object({
  name: requiredLine(LIMITS.title),
  price: amount.refine((rand) => rand > 0, "Must be more than R 0.00."),
  description: paragraphs(LIMITS.description).optional(),
  note,
  send_email: z.boolean("Must be true or false.").default(true),
  request_id: requestId.optional(),
});

export const declineQuoteRequest = priceQuoteRequest.pick({
  note: true,
  send_email: true,
  request_id: true,
});

export type QuoteStatus = (typeof QUOTE_STATUSES)[number];
export type QuoteListQuery = z.infer<typeof quoteListQuery>;
export type QuoteFile = z.infer<typeof quoteFileSchema>;
export type GalleryCopy = z.infer<typeof galleryCopySchema>;
export type OwnerQuote = z.infer<typeof ownerQuoteSchema>;
export type QuotationSummary = z.infer<typeof quotationSummary>;
export type StoryEntry = z.infer<typeof storyEntrySchema>;
export type TakeDownRequest = z.infer<typeof takeDownRequest>;
export type QuoteList = z.infer<typeof quoteListSchema>;
export type PriceQuoteRequest = z.infer<typeof priceQuoteRequest>;
export type DeclineQuoteRequest = z.infer<typeof declineQuoteRequest>;
