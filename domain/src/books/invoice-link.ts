import { z } from "zod";
import { INVOICE_KINDS } from "./invoice.ts";

export const invoiceLinkSchema = z.object({
  kind: z.enum(INVOICE_KINDS),
  number: z.string(),
  title: z.string().describe("Invoice, Tax invoice, Credit note or Debit note"),
  issued_at: z.iso.datetime(),
  total: z.number(),
  url: z.string().describe("The PDF"),
});

export type InvoiceLink = z.infer<typeof invoiceLinkSchema>;
