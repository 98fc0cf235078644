import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../runtime/database";

interface Reservation {
  id: string;
  inventory_item_id: string;
  location_id: string;
  quantity: number;
}

export function orderReservations(
  container: MedusaContainer,
  orderId: string,
): Promise<Reservation[]> {
  return selectRows(
    container,
    `select id, inventory_item_id, location_id, quantity::float8 from reservation_item
     where deleted_at is null and line_item_id in (
       select item_id from order_item where order_id = :orderId and deleted_at is null)`,
    { orderId },
  );
}
