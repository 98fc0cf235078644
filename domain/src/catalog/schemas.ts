import { z } from "zod";
import { colorName, line, paging, searchText } from "../values/fields.ts";

export const categorySchema = z.object({
  id: z.string(),
  name: z.string(),
  handle: z.string(),
  image_url: z.string().nullable(),
});

const regular_price = z.number().nullable().describe("Set during a sale, when price is less");

export const bundleSchema = z.object({
  variant_id: z.string(),
  title: z.string(),
  price: z.number(),
  regular_price,
  unit_count: z.int(),
  stock: z.int().nullable().describe("Packs available; null when nothing limits them"),
});

const shelfSchema = z
  .union([z.record(z.string(), z.int()), z.int()])
  .nullable()
  .describe("Finished units by colour, or one number without colours. Null unless it has a shelf");

export const sizeSchema = z.object({
  variant_id: z.string(),
  title: z.string(),
  price: z.number(),
  regular_price,
  stock: z.int().nullable(),
  shelf: shelfSchema,
  dimensions: z.string().nullable().describe("Null when they are the product's"),
  weight: z.string().nullable().describe("Null when it is the product's"),
  bundles: z.array(bundleSchema),
});

export const QUESTION_KINDS = ["text", "choice", "picture"] as const;

const questionSchema = z.object({
  id: z.string(),
  label: z.string(),
  kind: z.enum(QUESTION_KINDS),
  required: z.boolean(),
  max_length: z.int().optional().describe("In characters as people count them: an emoji is one"),
  choices: z.array(z.string()).optional(),
  price: z.number().optional().describe("Added for each unit when it is answered"),
});

export const productSchema = z.object({
  id: z.string(),
  handle: z.string(),
  old_id: z.string().optional().describe("Its id on the old site, which is its id in the feed"),
  title: z.string(),
  description: z.string(),
  price: z.number(),
  regular_price,
  sale_period: z
    .object({ from: z.iso.datetime(), to: z.iso.datetime() })
    .nullable()
    .describe("Set during a sale that has an end"),
  rating: z
    .object({ average: z.number(), count: z.int(), is_sample: z.boolean() })
    .nullable()
    .describe("Of its reviews, from 1 to 5"),
  stock: z.int().nullable().describe("Units available; null when more can be made to order"),
  shelf: shelfSchema,
  print_more: z.boolean().describe("What the shelf lacks is printed"),
  lead_days: z.int().nullable().describe("Business days to make it, when made to order"),
  starred: z.boolean(),
  colors: z.array(colorName),
  default_color: colorName.nullable(),
  features: z.array(z.string()),
  dimensions: z.string().nullable(),
  weight: z.string().nullable(),
  materials: z.string().nullable(),
  images: z.array(z.object({ url: z.string(), color: z.string().optional() })),
  categories: z.array(categorySchema),
  variant_id: z.string().describe("The single-unit variant"),
  bundles: z.array(bundleSchema),
  sizes: z
    .array(sizeSchema)
    .describe("Empty for a product of one size. Its own price, stock and bundles are the first's"),
  questions: z.array(questionSchema),
  updated_at: z.iso.datetime(),
});

const PRODUCT_SORTS = ["price_asc", "price_desc", "newest"] as const;

export const productListQuery = z.object({
  q: searchText,
  category: line(200).optional().describe("A category's handle or id"),
  variant_ids: line(4000)
    .transform((ids) => ids.split(",").filter(Boolean))
    .optional()
    .describe("Comma-separated: only the products that own these variants"),
  sort: z.enum(PRODUCT_SORTS, `Sort by ${PRODUCT_SORTS.join(", ")}.`).optional(),
  in_stock: z
    .stringbool("Must be true or false.")
    .optional()
    .describe("true leaves out what cannot be bought now"),
  related_to: line(200)
    .optional()
    .describe("A product's id or handle: the others that can be bought, most like it first"),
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
export type Size = z.infer<typeof sizeSchema>;
export type Question = z.infer<typeof questionSchema>;
export type Product = z.infer<typeof productSchema>;
export type ProductSort = (typeof PRODUCT_SORTS)[number];
export type ProductListQuery = z.infer<typeof productListQuery>;
export type ProductList = z.infer<typeof productListSchema>;
