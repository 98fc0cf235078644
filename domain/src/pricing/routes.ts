import { z } from "zod";
import { sheetPreviewSchema } from "../catalog/sheet-schemas.ts";
import { deleted, type Routes } from "../platform/route.ts";
import {
  codeChange,
  codeRequest,
  codeSchema,
  repriceRequest,
  saleRequest,
  saleSchema,
} from "./schemas.ts";

const sale = z.object({ sale: saleSchema });
const code = z.object({ code: codeSchema });

export const OWNER_PRICING = {
  "GET /admin/shop/sales": {
    summary: "List the sales, newest first",
    answer: z.object({ sales: z.array(saleSchema) }),
  },
  "POST /admin/shop/sales": {
    summary: "Start a sale, now or on a date",
    body: saleRequest,
    answer: sale,
  },
  "POST /admin/shop/sales/:id": {
    summary: "Replace a sale's terms",
    body: saleRequest,
    answer: sale,
  },
  "DELETE /admin/shop/sales/:id": { summary: "End a sale, and remove it", answer: deleted },
  "GET /admin/shop/codes": {
    summary: "List the discount codes, newest first",
    answer: z.object({ codes: z.array(codeSchema) }),
  },
  "POST /admin/shop/codes": { summary: "Add a discount code", body: codeRequest, answer: code },
  "POST /admin/shop/codes/:id": {
    summary: "Switch a code on or off, or change its dates or limit",
    body: codeChange,
    answer: code,
  },
  "DELETE /admin/shop/codes/:id": {
    summary: "Delete a code. Its orders keep their discounts",
    answer: deleted,
  },
  "POST /admin/shop/prices/preview": {
    summary:
      "What raising or lowering many prices would change. POST /admin/shop/spreadsheet makes the changes",
    body: repriceRequest,
    answer: sheetPreviewSchema,
  },
} satisfies Routes;
