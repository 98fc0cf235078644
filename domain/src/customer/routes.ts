import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { customerHistorySchema, historyQuery } from "./schemas.ts";

export const OWNER_CUSTOMERS = {
  "GET /admin/shop/orders/:reference/customer-history": {
    summary: "The other orders and the quotes of an order's customer, and what they have spent",
    query: historyQuery,
    answer: z.object({ history: customerHistorySchema }),
  },
} satisfies Routes;
