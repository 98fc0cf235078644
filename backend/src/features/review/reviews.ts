import type { Product } from "@lbl/domain/catalog/schemas";
import type { Order } from "@lbl/domain/order/order";
import { reviewableProducts } from "@lbl/domain/review/reviewing";
import type { OwnerReview, Review, Reviewable, ReviewListQuery } from "@lbl/domain/review/schemas";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import type { Review as ReviewModel } from "../../modules/review/models/review";
import { poolOf } from "../../runtime/database";
import { publicUrl } from "../../runtime/environment";
import { readCatalog } from "../catalog/catalog-view";

export type ReviewRow = InferTypeOf<typeof ReviewModel>;

type Page<Shown> = ReviewListQuery & { reviews: Shown[]; count: number };

export const reviewRows = (database: Knex): Knex.QueryBuilder<ReviewRow, ReviewRow[]> =>
  database<ReviewRow, ReviewRow[]>("review").whereNull("deleted_at");

export function toReview({
  id,
  name,
  stars,
  text,
  photo_url,
  reply,
  is_sample,
  created_at,
}: ReviewRow): Review {
  return {
    id,
    name,
    stars,
    text,
    reply,
    is_sample,
    photo_url: photo_url && publicUrl(photo_url),
    written_at: created_at.toISOString(),
  };
}

async function readPage(
  container: MedusaContainer,
  where: Partial<ReviewRow>,
  { limit, offset }: ReviewListQuery,
): Promise<Page<ReviewRow>> {
  const matching = (): ReturnType<typeof reviewRows> => reviewRows(poolOf(container)).where(where);
  const reviews = await matching()
    .orderBy([{ column: "created_at", order: "desc" }, "id"])
    .limit(limit)
    .offset(offset);
  const [counted] = await matching().count<{ count: string }[]>();
  return { reviews, count: Number(counted?.count), limit, offset };
}

/** Those that its rating is made of. */
export async function listReviews(
  container: MedusaContainer,
  { id, rating }: Product,
  query: ReviewListQuery,
): Promise<Page<Review>> {
  const page = await readPage(
    container,
    { product_id: id, hidden_reason: null, is_sample: rating?.is_sample ?? false },
    query,
  );
  return { ...page, reviews: page.reviews.map(toReview) };
}

export async function listOwnerReviews(
  container: MedusaContainer,
  { id, ...query }: ReviewListQuery & { id?: string },
): Promise<Page<OwnerReview>> {
  const [page, { find }] = await Promise.all([
    readPage(container, id === undefined ? {} : { id }, query),
    readCatalog(container),
  ]);
  const reviews = page.reviews.map((row) => {
    const { product_id, reference, hidden_reason } = row;
    return {
      ...toReview(row),
      product_id,
      reference,
      hidden_reason,
      product_title: find(product_id)?.forOwner.title ?? "A deleted product",
    };
  });
  return { ...page, reviews };
}

/** A product that is no longer sold has no page for a review. */
export async function reviewablesOf(
  container: MedusaContainer,
  order: Order,
): Promise<Reviewable[]> {
  const ids = reviewableProducts(order);
  if (ids.length === 0) return [];
  const [rows, { find }] = await Promise.all([
    reviewRows(poolOf(container)).where({ reference: order.reference }),
    readCatalog(container),
  ]);
  return ids.flatMap((product_id) => {
    const title = find(product_id)?.forShoppers?.title;
    const row = rows.find((one) => one.product_id === product_id);
    return title
      ? {
          product_id,
          title,
          review: row ? { ...toReview(row), hidden: row.hidden_reason !== null } : null,
        }
      : [];
  });
}
