import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { feedReportSchema, googleCategoryChange } from "./schemas.ts";

export const FEED = {
  "GET /merchant-feed.xml": {
    summary: "The feed for Google Merchant Center",
    answer: "application/xml",
  },
} satisfies Routes;

export const OWNER_FEED = {
  "POST /admin/shop/categories/:id/google-category": {
    summary: "Set the Google category of a category's products",
    body: googleCategoryChange,
    answer: googleCategoryChange,
  },
  "GET /admin/shop/feed": {
    summary: "The merchant feed's statistics, and what Google would refuse",
    answer: z.object({ feed: feedReportSchema }),
  },
} satisfies Routes;
