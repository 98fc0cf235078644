import { currentName } from "@lbl/domain/values/palette";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import { usedByTap } from "@lbl/domain/workshop/filament";
import { progressOf, unitsLeft, withTap } from "@lbl/domain/workshop/jobs";
import type { StockJobRequest, StockMarkRequest } from "@lbl/domain/workshop/schemas";
import { type StockJob, stockJobSchema } from "@lbl/domain/workshop/stock-jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { readProducts, readProductsOfVariants } from "../../medusa/product-records";
import { adjustStockWith } from "../../medusa/stock-levels";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { makingOfOffer, offersOf } from "../catalog/offers";
import { readPalette } from "../catalog/palette";
import { spendFilament } from "./filament";

/** Jobs that print for the shelf. A finished one is soft-deleted, so that Undo can bring it back. */

const TABLE = "workshop_job";

/** Oldest first. */
export async function listStockJobs(container: MedusaContainer): Promise<StockJob[]> {
  const rows = await poolOf(container)(TABLE)
    .where({ shop_order_id: null, deleted_at: null })
    .orderBy("id");
  return rows.map((row) => stockJobSchema.parse(row));
}

async function findStockJob(container: MedusaContainer, id = ""): Promise<StockJob> {
  const row: unknown = await poolOf(container)(TABLE).where({ id, shop_order_id: null }).first();
  if (!row) throw new ShopError("not_found", "This job is no longer in the queue.");
  return stockJobSchema.parse(row);
}

async function newJob(container: MedusaContainer, request: StockJobRequest): Promise<StockJob> {
  const { variant_id, units } = request;
  const products = await readProductsOfVariants(container, [variant_id]);
  const offer = products.flatMap(offersOf).find(({ size }) => size.variant.id === variant_id);
  if (!offer?.size.shelf || offer.product.listing.archived)
    throw invalidField("variant_id", "This is not a product or a size that has a shelf.");
  const color = request.color ? currentName(await readPalette(container), request.color) : null;
  const { inventory_item_id } = offer.size.shelf.find((part) => part.color === color) ?? {};
  if (!inventory_item_id)
    throw invalidField("color", `Choose one of the colours of ${offer.title}.`);
  const { material, grams, minutes } = makingOfOffer(offer);
  return {
    ...{ id: generateEntityId(undefined, "job"), name: offer.title, units, color, marks: [] },
    ...{ material, grams, minutes, line_id: null, settings: null, upload_id: null },
    shelf: { product_id: offer.product.id, variant_id, inventory_item_id },
  };
}

export async function queueForStock(
  container: MedusaContainer,
  { request_id, ...body }: StockJobRequest,
): Promise<StockJob> {
  const request = { scope: "stock job", request_id, body };
  const repeated = await findRepeat(container, request);
  if (repeated) return findStockJob(container, repeated);
  const job = await newJob(container, body);
  const outcome = { id: job.id, summary: `${job.units} of ${job.name} went into the queue.` };
  const id = await poolOf(container).transaction(async (transaction) => {
    const earlier = await recordRequest(transaction, request, outcome);
    if (!earlier) await transaction(TABLE).insert({ ...job, marks: "[]" });
    return earlier ?? job.id;
  });
  return findStockJob(container, id);
}

async function checkShelf(
  container: MedusaContainer,
  { shelf }: StockJob,
  units: number,
): Promise<void> {
  const [product] = await readProducts(container, [shelf.product_id]);
  const available = (product && !product.listing.archived ? offersOf(product) : [])
    .flatMap(({ size }) => size.shelf ?? [])
    .find(({ inventory_item_id }) => inventory_item_id === shelf.inventory_item_id)?.available;
  if (available === undefined)
    throw new ShopError("not_allowed", "Its shelf is gone, so take this job out of the queue.");
  if (available + units < 0 && units < 0) {
    const advice = "Correct the count in Products if it is wrong.";
    throw new ShopError("not_allowed", `Some of these have left the shelf since. ${advice}`);
  }
}

/** The mark, the shelf's count and the filament change in one transaction. */
export function markStockJob(
  container: MedusaContainer,
  id: string | undefined,
  { revision, ...mark }: StockMarkRequest,
): Promise<StockJob> {
  return withShopLock(async () => {
    const before = await findStockJob(container, id);
    const job = withTap(before, mark, revision);
    if (job === before) return job;
    const units = progressOf(job).done - progressOf(before).done;
    if (units !== 0) await checkShelf(container, job, units);
    const palette = await readPalette(container);
    await adjustStockWith(container, { ...job.shelf, units }, async (transaction) => {
      const deleted_at = unitsLeft(job) === 0 ? new Date() : null;
      await transaction(TABLE)
        .where({ id })
        .update({ marks: JSON.stringify(job.marks), deleted_at });
      await spendFilament(transaction, palette, [usedByTap(before, job)]);
    });
    await announce(container, "catalog", [job.shelf.product_id]);
    return job;
  });
}

/** What it has printed stays on the shelf. */
export async function dropStockJob(container: MedusaContainer, id: string): Promise<void> {
  await withShopLock(() => poolOf(container)(TABLE).where({ id, shop_order_id: null }).delete());
}

export function showStockJob(job: StockJob): { id: string; units: number; done: number } {
  return { id: job.id, units: job.units, done: progressOf(job).done };
}
