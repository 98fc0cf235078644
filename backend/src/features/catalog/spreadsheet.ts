import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { catalogSheet, previewSheet, rowKey, rowTitle, sheetRows } from "@lbl/domain/catalog/sheet";
import { productChangeFor } from "@lbl/domain/catalog/sheet-changes";
import type { SheetConfirmation, SheetPreview } from "@lbl/domain/catalog/sheet-schemas";
import type { CsvStyle } from "@lbl/domain/values/fields";
import { formatRand } from "@lbl/domain/values/rand";
import { isShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { findOwnerProduct } from "./catalog";
import { readCatalog } from "./catalog-view";
import { readPalette } from "./palette";
import { saveProduct } from "./save-product";

async function everyProduct(container: MedusaContainer): Promise<OwnerProduct[]> {
  return (await readCatalog(container)).entries.map(({ forOwner }) => forOwner);
}

export async function exportSheet(container: MedusaContainer, style: CsvStyle): Promise<string> {
  return catalogSheet(await everyProduct(container), style);
}

export async function readSheet(
  container: MedusaContainer,
  file: Uint8Array,
): Promise<SheetPreview> {
  return previewSheet(file, await everyProduct(container), await readPalette(container));
}

/** A product at a time, so that shoppers get their turns. Gives what was changed, and what could not be. */
export async function confirmSheet(
  container: MedusaContainer,
  { request_id, changes }: SheetConfirmation,
): Promise<SheetPreview> {
  const rows = new Map(
    (await everyProduct(container)).flatMap(sheetRows).map((row) => [rowKey(row), row]),
  );
  const answer: SheetPreview = { changes: [], problems: [] };
  // A pack's new price may rest on its single's, so they go together or not at all.
  const repriced = new Set<string>();
  const sound = changes.flatMap((change) => {
    const row = rows.get(rowKey(change));
    const now = row?.[change.field];
    if (!row || now === undefined || (change.to === null && !row.uncounted)) {
      answer.problems.push({
        row: row ? rowTitle(row) : change.variant_id,
        reason: `It has no such ${change.field} now.`,
      });
    } else if (change.field === "price" && now !== change.from && now !== change.to) {
      answer.problems.push({
        row: rowTitle(row),
        reason: `Its price became ${formatRand(now ?? 0)} meanwhile, so this product's prices stay.`,
      });
      repriced.add(row.product.id);
    } else {
      return {
        ...change,
        variant_id: row.variant_id,
        product_id: row.product.id,
        title: rowTitle(row),
      };
    }
    return [];
  });
  const wanted = sound.filter(
    ({ field, product_id }) => field !== "price" || !repriced.has(product_id),
  );
  for (const [id, own] of Map.groupBy(wanted, ({ product_id }) => product_id)) {
    try {
      const change = productChangeFor(await findOwnerProduct(container, id), own);
      // Another tab may have saved the same preview, and a count would then move twice.
      const isDone = own.every((one) => rows.get(rowKey(one))?.[one.field] === one.to);
      if (!isDone) await saveProduct(container, { id, change: { ...change, request_id } });
      answer.changes.push(...own);
    } catch (error) {
      if (!isShopError(error) || error.code === "busy") throw error;
      answer.problems.push({
        row: own[0]?.title ?? id,
        reason: error.issues?.[0]?.message ?? error.message,
      });
    }
  }
  return answer;
}
