import type { CountsRequest } from "@lbl/domain/catalog/owner-schemas";
import { stockAdjustment } from "@lbl/domain/catalog/stock";
import { currentName } from "@lbl/domain/values/palette";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readProducts } from "../../medusa/product-records";
import { readShopIds } from "../../medusa/shop-ids";
import { adjustLevels } from "../../medusa/stock-levels";
import { writeOnce } from "../../medusa/write-once";
import { announce } from "../../runtime/announcements";
import { findRepeat } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { productNotFound } from "./catalog";
import { readPalette } from "./palette";
import { isPooled, sizesOf } from "./sizes";

/** Unlike a change to the product, it names no list, and so cannot undo what another tab has saved. */
export async function correctCounts(
  container: MedusaContainer,
  id: string,
  { request_id, counts }: CountsRequest,
): Promise<void> {
  const request = { scope: `counts ${id}`, request_id, body: { counts } };
  const [palette, { location_id }] = await Promise.all([
    readPalette(container),
    readShopIds(container),
  ]);
  await withShopLock(async () => {
    if (await findRepeat(container, request)) return;
    const [record] = await readProducts(container, [id]);
    if (!record || record.listing.archived) throw productNotFound();
    const sizes = sizesOf(record);
    const adjustments = new Map<string, number>();
    for (const [at, { variant_id, color, stock, stock_was }] of counts.entries()) {
      const size = sizes.find(({ variant }) => variant.id === variant_id);
      const name = color ? currentName(palette, color) : null;
      const pool = size && isPooled(size) && !name ? size.pool : undefined;
      const part = pool ?? size?.shelf?.find((one) => one.color === name);
      if (typeof part?.available !== "number" || !part.inventory_item_id)
        throw invalidField(
          `counts.${at}.stock`,
          "The product has no such count now. Open it to see.",
        );
      adjustments.set(part.inventory_item_id, stockAdjustment(part.available, stock, stock_was));
    }

    const inventory = container.resolve(Modules.INVENTORY);
    const outcome = { id, summary: `The counts of "${record.title}" were corrected.` };
    const levels = [...adjustments].map(([inventory_item_id, adjustment]) => ({
      inventory_item_id,
      location_id,
      adjustment,
    }));
    await writeOnce(inventory, { request, outcome }, (context) =>
      adjustLevels(inventory, levels, context),
    );
  });
  await announce(container, "catalog", [id]);
}
