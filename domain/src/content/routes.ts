import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { policiesSchema, shopSchema } from "./shop.ts";
import { websiteChange, websiteSchema } from "./website-schemas.ts";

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

const website = z.object({ website: websiteSchema });

export const OWNER_WEBSITE = {
  "GET /admin/shop/website": {
    summary: "The site's words, pictures and links that are the owner's own",
    answer: website,
  },
  "POST /admin/shop/website": {
    summary: "Change any of them. Null puts one back",
    body: websiteChange,
    answer: website,
  },
} satisfies Routes;
