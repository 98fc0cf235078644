import { model } from "@medusajs/framework/utils";

/** What the shop knows about a product and Medusa does not. A product without one has the defaults. */
export const Listing = model.define("listing", {
  id: model.id({ prefix: "lst" }).primaryKey(),
  product_id: model.text().unique(),
  starred: model.boolean().default(false),
  colors: model.array().default([]),
  default_color: model.text().nullable(),
  features: model.array().default([]),
  keywords: model.array().default([]),
  dimensions: model.text().nullable(),
  weight: model.text().nullable(),
  materials: model.text().nullable(),
  lead_days: model.number().nullable(),
  /** For the print queue, and the owner's eyes only. The minutes are for one unit. */
  print_minutes: model.float().nullable(),
  model_url: model.text().nullable(),
  /** In rand, for one unit: magnets, a box. For the reports. */
  other_cost: model.float().nullable(),
  /** What the shelf lacks is printed. */
  print_more: model.boolean().default(false),
  // Lists, as in `medusa/product-records.ts`. Medusa would merge an object on update.
  questions: model.json().nullable(),
  sizes: model.json().nullable(),
  picture_colors: model.json().nullable(),
  /** Its id on the old site, which the feed and old links go on using. */
  old_id: model.text().nullable(),
  /** Deleting archives, because orders and their reservations still point at the product. */
  archived_at: model.dateTime().nullable(),
});
