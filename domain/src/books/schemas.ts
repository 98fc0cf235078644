import { z } from "zod";
import { settingsSchema } from "../platform/settings.ts";
import { email, paging, paragraphs, requestId, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { DATINGS, FIGURES } from "./cash-book.ts";
import { invoiceLinkSchema } from "./invoice-link.ts";

const day = z.iso
  .date("Enter a date such as 2026-03-31.")
  .regex(/^2/, "Enter a date from 2000 on.");

/** South African days, both included. */
const period = z.object({ from: day, to: day }).refine(({ from, to }) => from <= to, {
  path: ["to"],
  error: "The period cannot end before it starts.",
});

const CSV_STYLES = ["comma", "semicolon"] as const;

export const booksQuery = period.safeExtend({
  dated_by: z
    .enum(DATINGS, `Choose ${DATINGS.join(" or ")}.`)
    .default("recorded")
    .describe("With bank, a payment from a statement counts on the bank's day"),
});
export const invoiceListQuery = period.safeExtend(paging(25));
export const exportQuery = booksQuery.safeExtend({
  style: z.enum(CSV_STYLES).default("comma").describe("Semicolons come with decimal commas"),
});

export const reissueRequest = z.object({
  name: requiredLine(LIMITS.addressLine),
  address: paragraphs(300)
    .min(1, "Required")
    .refine((text) => text.split("\n").length <= 8, "Use at most 8 lines."),
  vat_number: z.preprocess((typed) => typed || null, settingsSchema.shape.vat_number),
  request_id: requestId.optional(),
});

export const erasureRequest = z.object({ email });

export const bookTotalsSchema = z.record(z.enum(FIGURES), z.number());

const ownerInvoiceSchema = invoiceLinkSchema.extend({
  reference: z.string(),
  buyer_name: z.string(),
});

export const orderInvoicesSchema = z.object({
  invoices: z.array(ownerInvoiceSchema),
  standing: z.string().nullable().describe("The invoice that has not been withdrawn"),
});

export const invoicePageSchema = z.object({
  invoices: z.array(ownerInvoiceSchema),
  count: z.int(),
  limit: z.int(),
  offset: z.int(),
});

/** What the shop holds under one e-mail address. */
export const personalDataSchema = z.object({
  email: z.string(),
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

export type Period = z.infer<typeof period>;
export type BooksQuery = z.infer<typeof booksQuery>;
export type ReissueRequest = z.infer<typeof reissueRequest>;
export type CsvStyle = (typeof CSV_STYLES)[number];
export type InvoiceListQuery = z.infer<typeof invoiceListQuery>;
export type BookTotals = z.infer<typeof bookTotalsSchema>;
export type OwnerInvoice = z.infer<typeof ownerInvoiceSchema>;
export type OrderInvoices = z.infer<typeof orderInvoicesSchema>;
export type InvoicePage = z.infer<typeof invoicePageSchema>;
export type PersonalData = z.infer<typeof personalDataSchema>;
