import type { Routes } from "../platform/route.ts";
import { trackingQuery } from "../tracking/schemas.ts";
import {
  booksQuery,
  booksSchema,
  exportQuery,
  invoiceListQuery,
  invoicePageSchema,
  orderInvoicesSchema,
  reissueRequest,
} from "./schemas.ts";

export const INVOICES = {
  "GET /invoices/:reference/:number": {
    summary: "An invoice, or a credit or debit note. It needs the order's key",
    query: trackingQuery,
    answer: "application/pdf",
  },
} satisfies Routes;

export const OWNER_BOOKS = {
  "GET /admin/shop/orders/:reference/invoices": {
    summary: "An order's invoices and notes",
    answer: orderInvoicesSchema,
  },
  "GET /admin/shop/invoices": {
    summary: "The invoices and notes of a period",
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
    answer: booksSchema,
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
} satisfies Routes;
