import { openPeriod, period } from "../books/schemas.ts";
import type { Routes } from "../platform/route.ts";
import { productsReportSchema, reportExportQuery, reportSchema } from "./schemas.ts";

export const OWNER_REPORTS = {
  "GET /admin/shop/reports": {
    summary: "A period's sales by month, source and way of paying, and each product's profit",
    query: period,
    answer: reportSchema,
  },
  "GET /admin/shop/reports/products": {
    summary: "Each product's units, sales, cost and profit",
    query: openPeriod,
    answer: productsReportSchema,
  },
  "GET /admin/shop/reports/export": {
    summary: "The whole report as one table",
    query: reportExportQuery,
    answer: "text/csv",
  },
} satisfies Routes;
