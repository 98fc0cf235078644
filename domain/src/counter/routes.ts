import type { Routes } from "../platform/route.ts";
import { counterSchema, customerQuery, customersSchema } from "./schemas.ts";

export const OWNER_COUNTER = {
  "GET /admin/shop/counter": {
    summary: "All that can go on an order that the owner enters",
    answer: counterSchema,
  },
  "GET /admin/shop/customers": {
    summary: "Find earlier customers, latest first",
    query: customerQuery,
    answer: customersSchema,
  },
} satisfies Routes;
