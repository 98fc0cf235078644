import type { MedusaContainer, ReservationItemDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { queryRows } from "./query";

export async function orderReservations(
  container: MedusaContainer,
  orderId: string,
): Promise<ReservationItemDTO[]> {
  const [order] = await queryRows<{ items: { id: string }[] }>(container, {
    entity: "order",
    fields: ["items.id"],
    filters: { id: orderId },
  });
  if (!order?.items.length) return [];
  const line_item_id = order.items.map(({ id }) => id);
  return container.resolve(Modules.INVENTORY).listReservationItems({ line_item_id });
}
