import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { comparisonSchema, partsRequest, pricedPartsSchema, trialRequest } from "./schemas.ts";

const comparison = z.object({ comparison: comparisonSchema });

export const INSTANT = {
  "POST /store/parts/price": {
    summary:
      "What uploaded parts cost together, and whether they can be ordered at once. It keeps nothing",
    body: partsRequest,
    answer: z.object({ price: pricedPartsSchema }),
  },
} satisfies Routes;

export const OWNER_INSTANT = {
  "GET /admin/shop/trials": {
    summary: "How estimates compare with real prints",
    answer: comparison,
  },
  "POST /admin/shop/orders/:reference/trials/:job_id": {
    summary: "Record what one unit of an uploaded part really took",
    body: trialRequest,
    answer: comparison,
  },
} satisfies Routes;
