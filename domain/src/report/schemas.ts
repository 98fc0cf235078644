import { z } from "zod";
import { period } from "../books/schemas.ts";
import { anyMethod } from "../money/schemas.ts";
import { ORDER_SOURCES } from "../order/order.ts";
import { csvStyle } from "../values/fields.ts";
import { GAPS } from "./cost.ts";
import { COSTS } from "./rows.ts";

export const reportExportQuery = period.safeExtend({ style: csvStyle });

const salesSchema = z.object({
  sales: z.number().describe("With VAT, after discounts and refunds"),
  imported_sales: z
    .number()
    .describe("The part that was paid on the old site, and is not in Books"),
});

const profitSchema = salesSchema.extend({
  units: z.int().describe("A 3-pack is 3. Returns come off, and a free replacement is none"),
  vat: z.number(),
  cost: z.number().nullable().describe("Null when any part of it is unknown"),
  profit: z.number().nullable().describe("Sales less VAT and cost"),
  known: z
    .object({
      units: z.int(),
      sales: z.number(),
      vat: z.number(),
      costs: z.record(z.enum(COSTS), z.number()),
      cost: z.number(),
      profit: z.number(),
    })
    .describe("The same, for only those sales whose cost is known"),
  missing: z.array(z.enum(GAPS)).describe("What was not known at the time of the other sales"),
  unpriced_filament: z.array(z.string()),
});

const productReportSchema = z.object({
  product_id: z
    .string()
    .nullable()
    .describe("Null for shipping, and other work that is no product"),
  kind: z.enum(["product", "custom_print", "upload", "text", "shipping"]),
  title: z.string().describe("As it is now"),
  is_deleted: z.boolean(),
  ...profitSchema.shape,
});

export const productsReportSchema = z.object({
  products: z
    .array(productReportSchema)
    .describe("Most profit first, then unknown profits by their sales, then shipping"),
});

export const reportSchema = productsReportSchema.extend({
  totals: salesSchema,
  goods: profitSchema.describe("All the rows of products together, but for shipping"),
  months: z.array(salesSchema.extend({ month: z.string().describe("YYYY-MM") })),
  sources: z.array(salesSchema.extend({ source: z.enum(ORDER_SOURCES) })),
  methods: z.array(salesSchema.extend({ method: anyMethod })),
});

export type Sales = z.infer<typeof salesSchema>;
export type Profit = z.infer<typeof profitSchema>;
export type ProductReport = z.infer<typeof productReportSchema>;
export type Report = z.infer<typeof reportSchema>;
