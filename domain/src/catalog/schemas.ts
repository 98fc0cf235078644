import { z } from "zod";
import { line, paging, searchText } from "../values/fields.ts";
import { COLORS } from "../values/palette.ts";

export const categorySchema = z.object({
  id: z.string(),
  name: z.string(),
  handle: z.string(),
  image_url: z.string().nullable(),
});

export const bundleSchema = z.object({
  variant_id: z.string(),
  title: z.string(),
  price: z.number(),
  unit_count: z.int(),
  stock: z.int().nullable().describe("Packs available; null when nothing limits them"),
});

export const productSchema = z.object({
  id: z.string(),
  handle: z.string(),
  title: z.string(),
  description: z.string(),
  price: z.number(),
  stock: z.int().nullable().describe("Units available; null when made to order"),
  lead_days: z.int().nullable().describe("Business days to make it, when made to order"),
  starred: z.boolean(),
  colors: z.array(z.enum(COLORS)),
  default_color: z.enum(COLORS).nullable(),
  features: z.array(z.string()),
  dimensions: z.string().nullable(),
  weight: z.string().nullable(),
  materials: z.string().nullable(),
  images: z.array(z.object({ url: z.string() })),
  categories: z.array(categorySchema),
  variant_id: z.string().describe("The single-unit variant"),
  bundles: z.array(bundleSchema),
  updated_at: z.iso.datetime(),
});

export const productListQuery = z.object({
  q: searchText,
  category: line(200).optional().describe("A category's handle or id"),
  variant_ids: line(4000)
    .transform((ids) => ids.split(",").filter(Boolean))
    .optional()
    .describe("Comma-separated: only the products that own these variants"),
  ...paging(24),
});

export const productListSchema = z.object({
  products: z.array(productSchema),
  count: z.int(),
  limit: z.int(),
  offset: z.int(),
});

export type Category = z.infer<typeof categorySchema>;
export type Bundle = z.infer<typeof bundleSchema>;
export type Product = z.infer<typeof productSchema>;
export type ProductListQuery = z.infer<typeof productListQuery>;
export type ProductList = z.infer<typeof productListSchema>;
