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
import { areDistinct, questionsInput } from "./question-input.ts";
import { bundleSchema, productSchema, sizeSchema } from "./schemas.ts";

const POSITIVE_PRICE = "Price must be a positive number.";

const price = z
  .union([z.number().positive(POSITIVE_PRICE), z.string()], POSITIVE_PRICE)
  .pipe(amount)
  .refine((rand) => rand > 0, POSITIVE_PRICE);

const WHOLE_STOCK = "Stock must be a non-negative integer.";

export const stock = wholeNumber(0, LIMITS.stock, WHOLE_STOCK);

const shelf = z
  .union([stock, z.record(color, stock)], "Give a whole number, 0 or more, for each colour.")
  .nullable();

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

/** What each size has of its own. At the top of a product, they are its first or only size's. */
const sizeFields = z.object({
  price,
  stock: stock.nullable().describe("Units available; null makes it made to order"),
  stock_was: stock.nullable().describe("The stock that was shown; only the difference is applied"),
  shelf: shelf.describe("In place of stock. A colour that is left out keeps its count"),
  shelf_was: shelf.describe("The shelf that was shown; only the differences are applied"),
  bundles: z.array(bundleInput).max(LIMITS.bundles),
});

/** A size that leaves one of these empty has the product's. */
const details = z.object({
  dimensions: detail,
  weight: detail,
  print_minutes: measure(0.1, 100_000).nullable().describe("For one unit"),
  other_cost: amount
    .refine((rand) => rand <= 100_000, "Cannot be more than R 100 000.00.")
    .nullable()
    .describe("For one unit, beside filament and printer time. Only the owner sees it"),
  model_url: line(2000)
    .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), "Please enter a valid URL.")
    .nullable()
    .describe("Where its model file is. Only the owner sees it"),
});

const sizeInput = z
  .object({
    variant_id: id.nullable().describe("Names the size to change; without it one is added"),
    title: requiredLine(LIMITS.name),
    ...sizeFields.shape,
    ...details.shape,
  })
  .partial();

const fields = z.object({
  title: line(LIMITS.title).min(3, "Product name must be at least 3 characters."),
  ...sizeFields.shape,
  print_more: z.boolean().describe("What the shelf lacks is printed"),
  handle: line(200).regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, "Use small letters, digits and hyphens."),
  description: paragraphs(LIMITS.description).nullable(),
  lead_days: wholeNumber(0, 90).nullable(),
  starred: z.boolean(),
  published: z.boolean(),
  colors: z.array(color).max(LIMITS.colors).refine(areDistinct, "This color already exists"),
  default_color: color.nullable(),
  features: z
    .array(line(200))
    .max(LIMITS.features)
    .transform((features) => features.filter(Boolean)),
  ...details.shape,
  materials: detail,
  keywords: z
    .array(line(LIMITS.name))
    .max(30, "Give at most 30 keywords.")
    .transform((words) => words.filter(Boolean))
    .describe("Other words that find it"),
  images: z
    .array(z.object({ url: pictureUrl, color: color.nullish() }))
    .max(LIMITS.pictures, `A product can have up to ${LIMITS.pictures} pictures.`),
  category_ids: z.array(id).max(50),
  sizes: z.array(sizeInput).max(LIMITS.sizes, `A product can have up to ${LIMITS.sizes} sizes.`),
  sizes_were: z
    .array(id)
    .max(100)
    .describe("The ids of the sizes that were shown. One added since then stays"),
  questions: questionsInput,
  request_id: requestId,
});

/** Any part of a product. A list replaces the list. */
export const productChange = fields.partial();

/** Checked beside the other fields' faults, so that all are named at once. */
const needed = (field: string, error: string): z.core.$ZodCustomParams => ({
  path: [field],
  error,
  when: ({ value }) => typeof value === "object" && value !== null,
});

export const newProduct = productChange
  .extend({ title: fields.shape.title })
  .refine(
    ({ price, sizes }) => price !== undefined || sizes?.length,
    needed("price", POSITIVE_PRICE),
  )
  .refine(
    ({ stock, shelf = null, sizes }) => stock !== undefined || shelf !== null || sizes?.length,
    needed("stock", WHOLE_STOCK),
  );

const ownersDetails = {
  print_minutes: z.number().nullable(),
  other_cost: z.number().nullable(),
  model_url: z.string().nullable(),
  bundles: z.array(bundleSchema.extend({ own_stock: z.int().nullable() })),
};

/** A product as its owner sees it. */
export const ownerProductSchema = productSchema.extend({
  published: z.boolean(),
  keywords: z.array(z.string()),
  ...ownersDetails,
  sizes: z.array(sizeSchema.extend(ownersDetails)),
});

export const countsRequest = z.object({
  request_id: requestId.optional(),
  counts: z
    .array(
      z.object({
        variant_id: id.describe("A size's, or the product's own"),
        color: color.nullish().describe("For a shelf that is counted by colour"),
        stock,
        stock_was: sizeFields.shape.stock_was.optional(),
      }),
    )
    .max(1000),
});

export const duplicateRequest = z.object({ request_id: requestId.optional() });

export type BundleInput = z.infer<typeof bundleInput>;
export type SizeInput = z.infer<typeof sizeInput>;
export type ProductChange = z.infer<typeof productChange>;
export type NewProduct = z.infer<typeof newProduct>;
export type OwnerProduct = z.infer<typeof ownerProductSchema>;
export type OwnerSize = OwnerProduct["sizes"][number];
export type CountsRequest = z.infer<typeof countsRequest>;
