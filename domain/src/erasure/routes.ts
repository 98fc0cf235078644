import { z } from "zod";
import { erasureRequest, personalDataSchema } from "../books/schemas.ts";
import type { Routes } from "../platform/route.ts";

export const OWNER_ERASURE = {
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
} satisfies Routes;
