import { z } from "zod";
import { jobSchema } from "./jobs.ts";

/** A shelf with this many units of a colour or fewer is low, as is a product with as little stock. */
export const LOW_STOCK = 3;

/** A job for the shelf. Its `name` is the product's, with the size. */
export const stockJobSchema = jobSchema.extend({
  shelf: z.object({
    product_id: z.string(),
    variant_id: z.string(),
    inventory_item_id: z.string(),
  }),
});

export type StockJob = z.infer<typeof stockJobSchema>;

/** What one tap on Low stock prints: enough for twice the low mark, or nothing if enough is coming. */
export function unitsToRefill({ stock, queued }: { stock: number; queued: number }): number {
  return stock + queued > LOW_STOCK ? 0 : 2 * LOW_STOCK - stock - queued;
}
