import type { PersonalData } from "@lbl/domain/books/schemas";
import { erasureObstacle } from "@lbl/domain/order/erasing";
import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { selectRows } from "../../runtime/database";

/** Deleted ones too. */
export function ordersOf(container: MedusaContainer, email: string): Promise<Order[]> {
  return container
    .resolve(SHOP_ORDER_MODULE)
    .listOrders({ email }, { order: { placed_at: "ASC" } });
}

const COUNTS = `
  select cast((select count(*) from cart where lower(email) = :email and completed_at is null) as integer) as carts,
    cast((select count(*) from quote where email = :email) as integer) as quotes,
    cast((select count(*) from custom_print where customer_email = :email) as integer) as custom_prints,
    cast((select count(*) from customer where lower(email) = :email) as integer) as customer_records`;

type Counts = Omit<PersonalData, "email" | "orders">;

export async function findPersonalData(
  container: MedusaContainer,
  email: string,
): Promise<PersonalData> {
  const [orders, [counts]] = await Promise.all([
    ordersOf(container, email),
    selectRows<Counts>(container, COUNTS, { email }),
  ]);
  return {
    email,
    orders: orders.map((order) => ({
      reference: order.reference,
      obstacle: erasureObstacle(order),
    })),
    carts: 0,
    quotes: 0,
    custom_prints: 0,
    customer_records: 0,
    ...counts,
  };
}
