import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { categorySchema } from "./catalog.ts";
import { pictureUrl, requiredLine } from "./fields.ts";

export const newCategory = z.object({
  name: requiredLine(LIMITS.name),
  image_url: z.preprocess((url) => (url === "" ? null : url), pictureUrl.nullish()),
});

export const categoryChange = newCategory.partial();

export const ownerCategorySchema = categorySchema.extend({
  product_count: z.int().describe("Drafts too"),
});

export type NewCategory = z.infer<typeof newCategory>;
export type CategoryChange = z.infer<typeof categoryChange>;
export type OwnerCategory = z.infer<typeof ownerCategorySchema>;
