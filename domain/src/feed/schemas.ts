import { z } from "zod";
import { GOOGLE_CATEGORIES, type GoogleCategory } from "./google-categories.ts";

// Safe: these are the very keys that the type is made of.
export const GOOGLE_CATEGORY_IDS = Object.keys(GOOGLE_CATEGORIES) as GoogleCategory[];

export const googleCategoryChange = z.object({
  google_category: z
    .enum(GOOGLE_CATEGORY_IDS, "Choose one of the listed Google categories.")
    .nullable(),
});

export const feedReportSchema = z.object({
  url: z.string(),
  products: z.int().describe("Published products"),
  in_stock: z.int(),
  out_of_stock: z.int(),
  items: z.int().describe("In the feed, where each bundle is one more"),
  categories: z.array(googleCategoryChange.extend({ id: z.string(), name: z.string() })),
  problems: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      faults: z.array(z.object({ reason: z.string(), left_out: z.boolean() })),
    }),
  ),
});

export type GoogleCategoryChange = z.infer<typeof googleCategoryChange>;
export type FeedReport = z.infer<typeof feedReportSchema>;
