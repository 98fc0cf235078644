import { z } from "zod";
import { pictureUrl, requestId, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { categorySchema } from "./schemas.ts";

const fields = z.object({
  name: requiredLine(LIMITS.name),
  image_url: z.preprocess((url) => (url === "" ? null : url), pictureUrl.nullish()),
});

export const newCategory = fields.extend({ request_id: requestId.optional() });

export const categoryChange = fields.partial();

export const ownerCategorySchema = categorySchema.extend({
  product_count: z.int().describe("Drafts too"),
});

export type NewCategory = z.infer<typeof newCategory>;
export type CategoryChange = z.infer<typeof categoryChange>;
export type OwnerCategory = z.infer<typeof ownerCategorySchema>;
