import { hash } from "node:crypto";
import { basename } from "node:path";
import { type Order, shortName } from "@lbl/domain/order/order";
import { reviewableProducts } from "@lbl/domain/review/reviewing";
import type { OwnerReview, Review, ReviewChange, ReviewRequest } from "@lbl/domain/review/schemas";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { enqueue } from "../../modules/outbox/queue";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";
import { withNamedLock } from "../../runtime/named-lock";
import { findOwnOrder } from "../order/orders";
import { addPicture } from "../picture/add-picture";
import { readStoredFile } from "../platform/stored-files";
import { clearUploads } from "../quote/clear-uploads";
import { listUploads, UPLOAD_GONE } from "../quote/uploads";
import { listOwnerReviews, reviewablesOf, type ReviewRow, reviewRows, toReview } from "./reviews";

async function deletePhoto(container: MedusaContainer, photo_url?: string | null): Promise<void> {
  if (photo_url) await container.resolve(Modules.FILE).deleteFiles(basename(photo_url));
}

/** A public copy, without the camera's data. */
async function publishPhoto(container: MedusaContainer, upload_id: string): Promise<string> {
  const [upload] = await listUploads(container, [upload_id]);
  if (upload && upload.kind !== "jpeg" && upload.kind !== "png")
    throw invalidField("upload_id", "Use a JPEG or a PNG.");
  const bytes = upload && (await readStoredFile(container, upload.file_key));
  if (!bytes) throw invalidField("upload_id", UPLOAD_GONE);
  return addPicture(container, bytes);
}

async function refuseUnlessReviewable(
  container: MedusaContainer,
  order: Order,
  product_id: string,
): Promise<void> {
  if (reviewableProducts(order).length === 0)
    throw new ShopError("not_allowed", "An order's products can be reviewed once it has arrived.");
  if (!(await reviewablesOf(container, order)).some((one) => one.product_id === product_id))
    throw invalidField("product_id", "This order has no such product, or it is no longer sold.");
}

/** Sent again, it replaces the buyer's own words. The owner's reply and hiding stay. */
export async function writeReview(
  container: MedusaContainer,
  typed: string | undefined,
  request: ReviewRequest,
): Promise<Review> {
  const { key, product_id, stars, text, upload_id } = request;
  const { row, before } = await withNamedLock(container, "reviews", async (transaction) => {
    const order = await findOwnOrder(container, typed, key);
    await refuseUnlessReviewable(container, order, product_id);
    const { reference } = order;
    const id = `review_${hash("sha256", `${order.id} ${product_id}`).slice(0, 26)}`;
    const [before] = await reviewRows(transaction).where({ id });
    const isNewPhoto = upload_id !== undefined && upload_id !== (before?.upload_id ?? null);
    if (
      before?.stars === stars &&
      before.text === text &&
      before.name === shortName(order) &&
      !isNewPhoto
    )
      return { row: before, before };
    const photo = isNewPhoto && {
      upload_id,
      photo_url: upload_id && (await publishPhoto(container, upload_id)),
    };
    const values: Partial<ReviewRow> = {
      id,
      product_id,
      reference,
      stars,
      text,
      name: shortName(order),
      ...photo,
    };
    const [row] = await transaction<ReviewRow>("review")
      .insert(values)
      .onConflict("id")
      .merge()
      .returning("*");
    // A buyer who mends a typing slip does not fill the owner's inbox.
    const once = `${id}:${stars}:${Math.floor(Date.now() / HOUR_MS)}`;
    await enqueue(transaction, [
      {
        key: once,
        reference,
        channel: "email",
        audience: "owner",
        news: { kind: "review_written", review_id: id },
      },
    ]);
    return { row: row ?? before, before };
  });
  if (!row) throw new ShopError("not_found", "This review does not exist.");
  if (before?.photo_url !== row.photo_url) await deletePhoto(container, before?.photo_url);
  if (upload_id) await clearUploads(container, [upload_id]);
  await announceReview(container, row);
  return toReview(row);
}

async function announceReview(
  container: MedusaContainer,
  { product_id, reference }: ReviewRow,
): Promise<void> {
  await announce(container, "catalog", [product_id]);
  if (reference) await announce(container, "order", [reference]);
}

export async function answerReview(
  container: MedusaContainer,
  id = "",
  { reply, hidden_reason }: ReviewChange,
): Promise<OwnerReview> {
  const change = { reply: reply === "" ? null : reply, hidden_reason, updated_at: new Date() };
  for (const row of await reviewRows(poolOf(container)).where({ id }).update(change).returning("*"))
    await announceReview(container, row);
  const [review] = (await listOwnerReviews(container, { id, limit: 1, offset: 0 })).reviews;
  if (!review) throw new ShopError("not_found", "This review does not exist.");
  return review;
}

/** A photo goes before its row, so a failure leaves it to be found the next time. */
export async function eraseReviewsOf(container: MedusaContainer, orders: Order[]): Promise<void> {
  const references = orders.map(({ reference }) => reference);
  for (const row of await reviewRows(poolOf(container)).whereIn("reference", references)) {
    await deletePhoto(container, row.photo_url);
    await reviewRows(poolOf(container)).where({ id: row.id }).delete();
    await announceReview(container, row);
  }
}
