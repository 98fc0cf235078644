import { type Line, productIdOf } from "@lbl/domain/line/line";
import { type Order, revisionOf } from "@lbl/domain/order/order";
import type { MedusaContainer, ReservationItemDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { inModuleTransaction } from "../../medusa/module-transaction";
import { readShopIds } from "../../medusa/shop-ids";
import { announce } from "../../runtime/announcements";
import { type Reservation, reservationsOf } from "../../workflows/stock-steps";

export function announceStockOf(container: MedusaContainer, lines: Line[]): Promise<void> {
  return announce(
    container,
    "catalog",
    lines.flatMap((line) => productIdOf(line) ?? []),
  );
}

const isSame = (made: ReservationItemDTO, wanted: Reservation): boolean =>
  made.line_item_id === wanted.line_item_id &&
  made.inventory_item_id === wanted.inventory_item_id &&
  Number(made.quantity) === wanted.quantity;

/**
 * Makes the reservations what the lines hold, and ends each once its line's fate is decided. It
 * deducts a reservation's own quantity in the transaction that removes it, so never twice.
 */
export async function mirrorStock(container: MedusaContainer, order: Order): Promise<void> {
  const lines = [...order.lines, ...order.removed_lines];
  const mayDiffer = ({ draws, shelf, stock_outcome }: Line): boolean =>
    shelf !== null || (draws.length > 0 && stock_outcome !== null);
  if (revisionOf(order) === 1 && !lines.some(mayDiffer)) return;

  const inventory = container.resolve(Modules.INVENTORY);
  const made = await inventory.listReservationItems({ line_item_id: lines.map(({ id }) => id) });
  const held = lines.filter((line) => !line.stock_outcome);
  const wanted = reservationsOf(held, (await readShopIds(container)).location_id);
  const ended = made.filter((one) => !wanted.some((other) => isSame(one, other)));
  const missing = wanted.filter((one) => !made.some((other) => isSame(other, one)));
  if (ended.length + missing.length === 0) return;

  const deducted = lines.filter((line) => line.stock_outcome === "deducted").map(({ id }) => id);
  await inModuleTransaction(inventory, async (context) => {
    const ids = ended.map(({ id }) => id);
    if (ids.length > 0) await inventory.deleteReservationItems(ids, context);
    for (const { line_item_id, inventory_item_id, location_id, quantity } of ended) {
      if (!deducted.includes(line_item_id ?? "")) continue;
      await inventory.adjustInventory(inventory_item_id, location_id, -Number(quantity), context);
    }
    // The edit was checked against the stock. If that has gone since, the order still needs its units.
    const forced = missing.map((one) => ({ ...one, allow_backorder: true }));
    if (forced.length > 0) await inventory.createReservationItems(forced, context);
  });
  await announceStockOf(container, lines);
}
