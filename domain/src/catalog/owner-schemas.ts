import { z } from "zod";
import {
  amount,
  color,
  id,
  line,
  measure,
  paragraphs,
  pictureUrl,
  requestId,
  requiredLine,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { COLORS } from "../values/palette.ts";
import { bundleSchema, productSchema } from "./schemas.ts";

const POSITIVE_PRICE = "Price must be a positive number.";

const price = z
  .union([z.number().positive(POSITIVE_PRICE), z.string()], POSITIVE_PRICE)
  .pipe(amount)
  .refine((rand) => rand > 0, POSITIVE_PRICE);

const stock = wholeNumber(0, LIMITS.stock, "Stock must be a non-negative integer.");

/** Free text such as `120 g`. A bare number or a list is written out. */
const detail = z
  .preprocess(
    (given) =>
      Array.isArray(given) ? given.join(", ") : typeof given === "number" ? String(given) : given,
    line(200).nullable(),
  )
  .transform((text) => (text === "" ? null : text));

export const bundleInput = z.object({
  variant_id: id.nullish().describe("Names the bundle to change; without it one is added"),
  title: requiredLine(LIMITS.name),
  price,
  unit_count: wholeNumber(1, LIMITS.bundleUnits),
  stock: stock.nullish().describe("A limit of its own, in packs, beside the product's stock"),
  stock_was: stock.nullish(),
});

const fields = z.object({
  title: line(LIMITS.title).min(3, "Product name must be at least 3 characters."),
  price,
  stock: stock.nullable().describe("Units available; null makes it made to order"),
  stock_was: stock.nullable().describe("The stock that was shown; only the difference is applied"),
  handle: line(200).regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, "Use small letters, digits and hyphens."),
  description: paragraphs(LIMITS.description).nullable(),
  lead_days: wholeNumber(0, 90).nullable(),
  starred: z.boolean(),
  published: z.boolean(),
  colors: z
    .array(color)
    .max(COLORS.length)
    .refine((colors) => new Set(colors).size === colors.length, "This color already exists"),
  default_color: color.nullable(),
  features: z
    .array(line(200))
    .max(20)
    .transform((features) => features.filter(Boolean)),
  dimensions: detail,
  weight: detail,
  materials: detail,
  print_minutes: measure(0.1, 100_000).nullable().describe("For one unit"),
  model_url: line(2000)
    .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), "Please enter a valid URL.")
    .nullable()
    .describe("Where its model file is. Only the owner sees it"),
  images: z
    .array(z.object({ url: pictureUrl }))
    .max(LIMITS.pictures, `A product can have up to ${LIMITS.pictures} pictures.`),
  category_ids: z.array(id).max(50),
  bundles: z.array(bundleInput).max(LIMITS.bundles),
  request_id: requestId,
});

/** Any part of a product. A list replaces the list. */
export const productChange = fields.partial();

export const newProduct = productChange.extend(
  fields.pick({ title: true, price: true, stock: true }).shape,
);

/** A product as its owner sees it. */
export const ownerProductSchema = productSchema.extend({
  published: z.boolean(),
  print_minutes: z.number().nullable(),
  model_url: z.string().nullable(),
  bundles: z.array(bundleSchema.extend({ own_stock: z.int().nullable() })),
});

export type BundleInput = z.infer<typeof bundleInput>;
export type ProductChange = z.infer<typeof productChange>;
export type NewProduct = z.infer<typeof newProduct>;
export type OwnerProduct = z.infer<typeof ownerProductSchema>;
