import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { statementPreviewSchema } from "../statement/schemas.ts";
import { trackingQuery } from "../tracking/schemas.ts";
import {
  booksQuery,
  bookTotalsSchema,
  erasureRequest,
  exportQuery,
  personalDataSchema,
  invoiceListQuery,
  invoicePageSchema,
  orderInvoicesSchema,
  reissueRequest,
} from "./schemas.ts";

export const INVOICES: Routes = {
  "GET /invoices/:reference/:number": {
    summary: "An invoice or a credit note. It needs the order's key",
    query: trackingQuery,
    answer: "application/pdf",
  },
};

const matches =
  "JSON, [{index, reference}]: the order that each credit pays, counting the preview's credits from 0";

export const OWNER_BOOKS: Routes = {
  "POST /admin/shop/statements/preview": {
    summary: "Sort the credits of a bank statement. It changes nothing",
    upload: true,
    fields: { matches },
    answer: statementPreviewSchema,
  },
  "POST /admin/shop/statements/confirm": {
    summary: "Send the statement again with matches, and make those credits receipts",
    upload: true,
    fields: { matches, request_id: "Optional. Sent again with other matches, it is a 409" },
    answer: statementPreviewSchema,
  },
  "GET /admin/shop/orders/:reference/invoices": {
    summary: "An order's invoices and credit notes",
    answer: orderInvoicesSchema,
  },
  "GET /admin/shop/invoices": {
    summary: "The invoices and credit notes of a period",
    query: invoiceListQuery,
    answer: invoicePageSchema,
  },
  "GET /admin/shop/invoices/:number": { summary: "One of them", answer: "application/pdf" },
  "POST /admin/shop/invoices/:number/reissue": {
    summary: "Withdraw an invoice, and make a new one out to these details",
    body: reissueRequest,
    answer: orderInvoicesSchema,
  },
  "GET /admin/shop/books": {
    summary: "A period's totals",
    query: booksQuery,
    answer: z.object({ totals: bookTotalsSchema }),
  },
  "GET /admin/shop/books/export": {
    summary: "A period's payments and refunds",
    query: exportQuery,
    answer: "text/csv",
  },
  "GET /admin/shop/exports/:name": {
    summary: "A file that one of Medusa's export routes has made. It is kept for a day",
    answer: "*/*",
  },
  "POST /admin/shop/erasures/preview": {
    summary: "What the shop holds under an e-mail address. It changes nothing",
    body: erasureRequest,
    answer: z.object({ holdings: personalDataSchema }),
  },
  "POST /admin/shop/erasures": {
    summary: "Erase a customer, keeping the figures and invoices",
    body: erasureRequest,
    answer: z.object({ erased: personalDataSchema }),
  },
};
