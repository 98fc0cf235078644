import { z } from "zod";
import { orderAnswer } from "../order/routes.ts";
import { deleted, type Routes } from "../platform/route.ts";
import {
  filamentRequest,
  filamentSchema,
  lineSourceSchema,
  markRequest,
  printQueueSchema,
  shelfCountSchema,
  spoolRequest,
  stockJobRequest,
  stockMarkRequest,
} from "./schemas.ts";

const stockJob = z.object({ job: z.object({ id: z.string(), units: z.int(), done: z.int() }) });
const filament = z.object({ filament: z.array(filamentSchema) });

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
  "GET /admin/shop/shelves": {
    summary: "What is on the shelf, for each size and colour",
    answer: z.object({ shelves: z.array(shelfCountSchema) }),
  },
  "POST /admin/shop/stock-jobs": {
    summary: "Queue units to print for the shelf",
    body: stockJobRequest,
    answer: stockJob,
  },
  "POST /admin/shop/stock-jobs/:id/marks": {
    summary: "Mark a job that prints for stock. A printed unit lands on the shelf",
    body: stockMarkRequest,
    answer: stockJob,
  },
  "DELETE /admin/shop/stock-jobs/:id": {
    summary: "Take the rest of such a job out of the queue",
    answer: deleted,
  },
  "GET /admin/shop/filament": { summary: "The filament that is counted", answer: filament },
  "POST /admin/shop/filament": {
    summary: "Set what is on hand of one material and colour",
    body: filamentRequest,
    answer: filament,
  },
  "POST /admin/shop/filament/spools": {
    summary: "Add a spool",
    body: spoolRequest,
    answer: filament,
  },
  "DELETE /admin/shop/filament/:id": { summary: "Stop counting a filament", answer: deleted },
} satisfies Routes;
