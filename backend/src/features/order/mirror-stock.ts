import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { inModuleTransaction } from "../../medusa/module-transaction";
import { orderReservations } from "../../medusa/reservations";

/**
 * Ends an order's reservations once their fate is decided. It deducts each reservation's own
 * quantity, which stays right however the product's bundles have been edited since.
 */
export async function mirrorStock(container: MedusaContainer, order: Order): Promise<void> {
  if (!order.stock_outcome) return;
  const reservations = await orderReservations(container, order.medusa_order_id);
  if (reservations.length === 0) return;

  const inventory = container.resolve(Modules.INVENTORY);
  await inModuleTransaction(inventory, async (context) => {
    await inventory.deleteReservationItems(
      reservations.map(({ id }) => id),
      context,
    );
    if (order.stock_outcome === "released") return;
    for (const { inventory_item_id, location_id, quantity } of reservations) {
      await inventory.adjustInventory(inventory_item_id, location_id, -Number(quantity), context);
    }
  });
}
