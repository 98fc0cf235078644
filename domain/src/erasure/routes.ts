import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { erasureRequest, personalDataSchema } from "./schemas.ts";

export const OWNER_ERASURE = {
  "POST /admin/shop/erasures/preview": {
    summary: "What the shop holds on a person. It changes nothing",
    body: erasureRequest,
    answer: z.object({ holdings: personalDataSchema }),
  },
  "POST /admin/shop/erasures": {
    summary: "Erase a customer, keeping the figures and invoices",
    body: erasureRequest,
    answer: z.object({ erased: personalDataSchema }),
  },
} satisfies Routes;
