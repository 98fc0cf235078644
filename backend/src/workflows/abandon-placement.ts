import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { deleteLinks } from "../medusa/delete-links";
import { orderReservations } from "../medusa/reservations";
import { SHOP_ORDER_MODULE } from "../modules/shop-order";
import type { OrderRow } from "../modules/shop-order/order-rows";
import { readOrders } from "../modules/shop-order/order-store";
import { notePlacement, placementOfCart } from "../modules/shop-order/placements";
import { poolOf, selectRows } from "../runtime/database";
import { withShopLock } from "../runtime/shop-lock";

/** Waits for a commit that is still on its way, as that of a process which has just died can be. */
export async function committedPlacement(
  container: MedusaContainer,
  id: string,
): Promise<OrderRow["placement"] | undefined> {
  const [row] = await selectRows<Pick<OrderRow, "placement">>(
    container,
    "select placement from shop_order where id = :id for share",
    { id },
  );
  return row?.placement;
}

async function removeFromMedusa(
  container: MedusaContainer,
  order_id: string,
  payment_collection_id: string,
): Promise<void> {
  const reservations = await orderReservations(container, order_id);
  await container
    .resolve(Modules.INVENTORY)
    .deleteReservationItems(reservations.map(({ id }) => id));
  await deleteLinks(container, { [Modules.ORDER]: { order_id } });
  await container.resolve(Modules.PAYMENT).deletePaymentCollections([payment_collection_id]);
  await container.resolve(Modules.ORDER).deleteOrders([order_id]);
}

/**
 * Removes whatever a cut-short placement made, so that the cart can be placed again. It can itself
 * be cut short and repeated. Call it under the shop's lock, where no placement is still running.
 *
 * A crash in the instant after a promotion was counted leaves that one use counted, which can
 * only make a limited promotion end sooner.
 */
export async function abandonPlacement(
  container: MedusaContainer,
  row: Pick<OrderRow, "id" | "cart_id" | "placement" | "medusa_order_id" | "payment_collection_id">,
): Promise<void> {
  const { id, cart_id, medusa_order_id, payment_collection_id } = row;
  if (row.placement !== "placing" || (await committedPlacement(container, id)) === "placed") return;
  if (medusa_order_id && payment_collection_id) {
    await removeFromMedusa(container, medusa_order_id, payment_collection_id);
  }
  if (!cart_id) return container.resolve(SHOP_ORDER_MODULE).deleteShopOrders(id);
  await container.resolve(Modules.CART).updateCarts({ id: cart_id }, { completed_at: null });
  await notePlacement(poolOf(container), {
    id,
    cart_id,
    placement: "reviewed",
    medusa_order_id: null,
    payment_collection_id: null,
  });
}

/** The cart's order, or else nothing, with any cut-short try removed. Call it under the shop's lock. */
export async function settlePlacement(
  container: MedusaContainer,
  cart_id: string,
): Promise<Order | undefined> {
  const row = await placementOfCart(poolOf(container), cart_id);
  if (!row || row.placement === "reviewed") return undefined;
  await abandonPlacement(container, row);
  return (await readOrders(poolOf(container), "id", [row.id]))[0];
}

export async function abandonCrashedPlacements(container: MedusaContainer): Promise<void> {
  await withShopLock(async () => {
    const rows = await container
      .resolve(SHOP_ORDER_MODULE)
      .listShopOrders({ placement: "placing" });
    for (const row of rows) await abandonPlacement(container, row);
  });
}
