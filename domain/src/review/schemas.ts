import { z } from "zod";
import { id, paging, paragraphs, requiredLine, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export const reviewRequest = z.object({
  key: id,
  product_id: id,
  stars: wholeNumber(1, 5, "Choose from 1 to 5 stars."),
  text: paragraphs(LIMITS.review).default(""),
  upload_id: id
    .nullish()
    .describe("A JPEG or PNG from POST /store/uploads. Null removes the photo"),
});

export const reviewSchema = z.object({
  id: z.string(),
  name: z.string().describe("First name and initial"),
  stars: z.int(),
  text: z.string(),
  photo_url: z.string().nullable(),
  reply: z.string().nullable().describe("The owner's"),
  is_sample: z.boolean().describe("Only in a demo"),
  written_at: z.iso.datetime(),
});

export const reviewableSchema = z.object({
  product_id: z.string(),
  title: z.string(),
  review: reviewSchema.extend({ hidden: z.boolean() }).nullable(),
});

export const ownerReviewSchema = reviewSchema.extend({
  product_id: z.string(),
  product_title: z.string(),
  reference: z.string().nullable(),
  hidden_reason: z.string().nullable().describe("Set while it is hidden"),
});

export const reviewListQuery = z.object(paging(10));

/** The stars, the words and the photo are the buyer's, and sending them is refused. */
export const reviewChange = z.strictObject(
  {
    reply: paragraphs(1000).nullish(),
    hidden_reason: requiredLine(200).nullish().describe("Hides it. Null shows it again"),
  },
  "Only a reply, or a reason to hide it, can be given.",
);

export type ReviewRequest = z.infer<typeof reviewRequest>;
export type Review = z.infer<typeof reviewSchema>;
export type Reviewable = z.infer<typeof reviewableSchema>;
export type OwnerReview = z.infer<typeof ownerReviewSchema>;
export type ReviewListQuery = z.infer<typeof reviewListQuery>;
export type ReviewChange = z.infer<typeof reviewChange>;
