import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { importSchema } from "./schemas.ts";

const answer = z.object({ import: importSchema });

export const OWNER_IMPORTS = {
  "POST /admin/shop/imports": {
    summary: "Start to bring in the old site's tables: a CSV or JSON file for each, in any order",
    upload: true,
    fields: { dry_run: "true to change nothing, and report what would come" },
    answer,
  },
  "GET /admin/shop/imports": {
    summary: "The latest import that was no dry run",
    answer: z.object({ import: importSchema.nullable() }),
  },
  "GET /admin/shop/imports/:id": { summary: "An import's progress and report", answer },
} satisfies Routes;
