import { z } from "zod";
import { anyMethod } from "../money/schemas.ts";
import { companyRequest } from "../order/company.ts";
import { csvStyle, paging, requestId } from "../values/fields.ts";
import { DATINGS, FIGURES } from "./cash-book.ts";
import { invoiceLinkSchema } from "./invoice-link.ts";

const day = z.iso
  .date("Enter a date such as 2026-03-31.")
  .regex(/^2/, "Enter a date from 2000 on.");

const isForwards = ({ from, to }: Record<"from" | "to", string>): boolean => from <= to;
const BACKWARDS = { path: ["to"], error: "The period cannot end before it starts." };

/** South African days, both included. */
export const period = z.object({ from: day, to: day }).refine(isForwards, BACKWARDS);

/** Either end may be left out. */
export const openPeriod = z
  .object({ from: day.default("2000-01-01"), to: day.default("2999-12-31") })
  .refine(isForwards, BACKWARDS);

export const booksQuery = period.safeExtend({
  dated_by: z
    .enum(DATINGS, `Choose ${DATINGS.join(" or ")}.`)
    .default("recorded")
    .describe("With bank, a payment from a statement counts on the bank's day"),
});
export const invoiceListQuery = period.safeExtend(paging(25));
export const exportQuery = booksQuery.safeExtend({
  style: csvStyle,
});

export const reissueRequest = companyRequest
  .omit({ order_number: true })
  .extend({ request_id: requestId.optional() });

const figure = z.number();

export const booksSchema = z.object({
  totals: z.record(z.enum(FIGURES), figure),
  methods: z
    .array(
      z.object({
        method: anyMethod,
        received: figure,
        refunded: figure,
        fees: figure,
        net: figure,
      }),
    )
    .describe("The same money, by how it was paid. A refund by hand counts as a bank transfer"),
});

const ownerInvoiceSchema = invoiceLinkSchema.extend({
  reference: z.string(),
  buyer_name: z.string(),
});

export const orderInvoicesSchema = z.object({
  invoices: z.array(ownerInvoiceSchema),
  standing: z.string().nullable().describe("The invoice that has not been withdrawn"),
  standing_url: z.string().nullable().describe("The buyer's link to it, with the order's key"),
});

export const invoicePageSchema = z.object({
  invoices: z.array(ownerInvoiceSchema),
  count: z.int(),
  limit: z.int(),
  offset: z.int(),
});

export type Period = z.infer<typeof period>;
export type BooksQuery = z.infer<typeof booksQuery>;
export type ReissueRequest = z.infer<typeof reissueRequest>;
export type InvoiceListQuery = z.infer<typeof invoiceListQuery>;
export type Books = z.infer<typeof booksSchema>;
export type OwnerInvoice = z.infer<typeof ownerInvoiceSchema>;
export type OrderInvoices = z.infer<typeof orderInvoicesSchema>;
export type InvoicePage = z.infer<typeof invoicePageSchema>;
