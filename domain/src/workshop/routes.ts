import { z } from "zod";
import { orderAnswer } from "../order/routes.ts";
import type { Routes } from "../platform/route.ts";
import { lineSourceSchema, markRequest, printQueueSchema } from "./schemas.ts";

export const OWNER_WORKSHOP = {
  "GET /admin/shop/print-queue": {
    summary: "What there is to print",
    answer: z.object({ queue: printQueueSchema }),
  },
  "POST /admin/shop/orders/:reference/marks": {
    summary: "Mark a job of the print queue",
    body: markRequest,
    answer: orderAnswer,
  },
  "GET /admin/shop/orders/:reference/files": {
    summary: "The model files of an order's lines",
    answer: z.object({ lines: z.array(lineSourceSchema) }),
  },
  "GET /admin/shop/orders/:reference/packing-slip": {
    summary: "An order's packing slip",
    answer: "text/html",
  },
} satisfies Routes;
