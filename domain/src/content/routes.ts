import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { policiesSchema, shopSchema } from "./shop.ts";

export const SHOP = {
  "GET /shop.json": {
    summary: "The publishable key, the region, and the ways of delivering and paying",
    answer: shopSchema,
  },
  "GET /store/policies": {
    summary: "The owner's own wording of each policy, or null for the standard text",
    answer: z.object({ policies: policiesSchema }),
  },
} satisfies Routes;
