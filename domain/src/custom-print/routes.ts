import { z } from "zod";
import { deleted, page, type Routes } from "../platform/route.ts";
import {
  customPrintChange,
  customPrintListQuery,
  newCustomPrint,
  ownerCustomPrintSchema,
} from "./owner-schemas.ts";
import { customPrintQuery, customPrintSchema } from "./schemas.ts";

const print = z.object({ custom_print: ownerCustomPrintSchema });

export const CUSTOM_PRINTS = {
  "GET /store/custom-prints/:id": {
    summary: "One custom print. A private one needs its key",
    query: customPrintQuery,
    answer: z.object({
      custom_print: customPrintSchema,
      expected_dispatch: z.iso.date(),
      paid_order: z.string().nullable().describe("The reference, once a quote's print is paid for"),
    }),
  },
} satisfies Routes;

export const OWNER_CUSTOM_PRINTS = {
  "GET /admin/shop/custom-prints": {
    summary: "List or search the custom prints",
    query: customPrintListQuery,
    answer: z.object({ custom_prints: z.array(ownerCustomPrintSchema), ...page }),
  },
  "POST /admin/shop/custom-prints": { summary: "Add a print", body: newCustomPrint, answer: print },
  "GET /admin/shop/custom-prints/:id": { summary: "One print", answer: print },
  "POST /admin/shop/custom-prints/:id": {
    summary: "Change a print",
    body: customPrintChange,
    answer: print,
  },
  "DELETE /admin/shop/custom-prints/:id": {
    summary: "Delete a print",
    answer: deleted.extend({ id: z.int() }),
  },
} satisfies Routes;
