import type { Today } from "@lbl/domain/today/schemas";
import { unitsLeft } from "@lbl/domain/workshop/jobs";
import type { ShelfCount } from "@lbl/domain/workshop/schemas";
import { LOW_STOCK, type StockJob } from "@lbl/domain/workshop/stock-jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readCatalog } from "../catalog/catalog-view";
import type { VariantOffer } from "../catalog/offers";
import { readPalette } from "../catalog/palette";
import { isPooled } from "../catalog/sizes";
import { listStockJobs } from "./stock-jobs";

function countsOf({ product, size, title }: VariantOffer, jobs: StockJob[]): ShelfCount[] {
  return (size.shelf ?? []).map(({ color, inventory_item_id, available }) => ({
    ...{ product_id: product.id, variant_id: size.variant.id, title, color },
    stock: Math.max(0, available),
    queued: jobs
      .filter(({ shelf }) => shelf.inventory_item_id === inventory_item_id)
      .reduce((sum, job) => sum + unitsLeft(job), 0),
  }));
}

/** Drafts too, by name. */
export async function listShelves(container: MedusaContainer): Promise<ShelfCount[]> {
  const [{ entries }, jobs] = await Promise.all([readCatalog(container), listStockJobs(container)]);
  return entries
    .flatMap(({ singles }) => singles.flatMap((single) => countsOf(single, jobs)))
    .sort((a, b) => a.title.localeCompare(b.title));
}

/** An entry for each size of a published product. A retired colour is meant to run out. */
export async function listLowStock(container: MedusaContainer): Promise<Today["low_stock"]> {
  const [{ entries }, jobs, palette] = await Promise.all([
    readCatalog(container),
    listStockJobs(container),
    readPalette(container),
  ]);
  const isRetired = ({ color }: ShelfCount): boolean =>
    palette.some(({ name, retired }) => retired && name === color);
  const singles = entries.flatMap((entry) => (entry.forShoppers ? entry.singles : []));
  return singles
    .flatMap((single): Today["low_stock"] => {
      const { product, size, title } = single;
      if (isPooled(size)) {
        const stock = Math.max(0, size.pool?.available ?? Infinity);
        return stock <= LOW_STOCK ? [{ id: product.id, title, stock }] : [];
      }
      if (product.listing.questions.some(({ required }) => required)) return [];
      const counts = countsOf(single, jobs);
      const shelf = counts.filter((count) => count.stock <= LOW_STOCK && !isRetired(count));
      const stock = counts.reduce((sum, count) => sum + count.stock, 0);
      return shelf.length > 0 ? [{ id: product.id, title, stock, shelf }] : [];
    })
    .sort((a, b) => a.stock - b.stock || a.title.localeCompare(b.title));
}
