import { z } from "zod";
import { page, type Routes } from "../platform/route.ts";
import {
  ownerReviewSchema,
  reviewChange,
  reviewListQuery,
  reviewRequest,
  reviewSchema,
} from "./schemas.ts";

export const REVIEWS = {
  "GET /store/catalog/products/:id/reviews": {
    summary: "A product's reviews, newest first",
    query: reviewListQuery,
    answer: z.object({ reviews: z.array(reviewSchema), ...page }),
  },
  "POST /store/tracking/:reference/reviews": {
    summary: "Review a product of an order that has arrived. Sent again, it replaces that review",
    body: reviewRequest,
    answer: z.object({ review: reviewSchema }),
  },
} satisfies Routes;

export const OWNER_REVIEWS = {
  "GET /admin/shop/reviews": {
    summary: "List the reviews, newest first, hidden ones too",
    query: reviewListQuery,
    answer: z.object({ reviews: z.array(ownerReviewSchema), ...page }),
  },
  "POST /admin/shop/reviews/:id": {
    summary: "Reply to a review, or hide it with a reason",
    body: reviewChange,
    answer: z.object({ review: ownerReviewSchema }),
  },
} satisfies Routes;
