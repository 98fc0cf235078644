import { z } from "zod";

/** In the order in which they come in: each may name rows of those before it. */
export const OLD_TABLES = [
  "categories",
  "products",
  "product_categories",
  "product_variants",
  "thingiverse_items",
  "custom_prints",
  "orders",
] as const;

export type OldTable = (typeof OLD_TABLES)[number];

export const TABLE_NAMES: Record<OldTable, string> = {
  categories: "Categories",
  products: "Products",
  product_categories: "Products in categories",
  product_variants: "Bundles",
  thingiverse_items: "Featured models",
  custom_prints: "Custom prints",
  orders: "Orders",
};

export const IMPORT_LIMITS = { files: 30, bytes: 20 * 1024 * 1024, rows: 50_000 } as const;

export const IMPORT_TOO_LARGE = `Send at most ${IMPORT_LIMITS.files} files, of 20 MB and 50 000 rows in all. More can follow afterwards.`;

export const importFields = z.object({
  dry_run: z.stringbool("Must be true or false.").default(false),
});

const finding = z.object({
  table: z.string().describe("Or the name of a file that is no table of the old site's"),
  row: z.string().describe("What it is, and where in its file"),
  reason: z.string(),
});

const tally = z.object({
  table: z.enum(OLD_TABLES),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  rejected: z.int(),
});

const reportSchema = z.object({
  progress: z.object({ done: z.int(), total: z.int() }).describe("Rows and pictures"),
  tables: z.array(tally),
  pictures: z.int().describe("Copied, or in a dry run to be tried"),
  live_orders: z.int().describe("Of those added. The others come in closed"),
  rejected: z.array(finding).describe("What stays behind. The first 1 000"),
  adjusted: z.array(finding).describe("What comes in changed, or without a part. The first 1 000"),
});

export const IMPORT_STATES = ["running", "done", "failed"] as const;

export const importSchema = reportSchema.extend({
  id: z.string(),
  state: z.enum(IMPORT_STATES),
  dry_run: z.boolean(),
  failure: z.string().nullable(),
  created_at: z.iso.datetime(),
});

export type Finding = z.infer<typeof finding>;
export type Tally = z.infer<typeof tally>;
export type Outcome = Exclude<keyof Tally, "table">;
export type Report = z.infer<typeof reportSchema>;
export type Import = z.infer<typeof importSchema>;
