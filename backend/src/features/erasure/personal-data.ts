import type { PersonalData } from "@lbl/domain/books/schemas";
import { erasureObstacle } from "@lbl/domain/order/erasing";
import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { inAnyCase } from "../../medusa/query";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { selectRows } from "../../runtime/database";
import { everyId } from "./person";

/** Deleted ones too. */
export function ordersOf(container: MedusaContainer, email: string): Promise<Order[]> {
  return container
    .resolve(SHOP_ORDER_MODULE)
    .listOrders({ email }, { order: { placed_at: "ASC" } });
}

const COUNTS = `
  select cast((select count(*) from quote where email = :email) as integer) as quotes,
    cast((select count(*) from custom_print where customer_email = :email) as integer) as custom_prints`;

type Counts = Pick<PersonalData, "quotes" | "custom_prints">;

export async function findPersonalData(
  container: MedusaContainer,
  email: string,
): Promise<PersonalData> {
  const theirs = { email: inAnyCase(email) };
  const [orders, [counts], carts, customers] = await Promise.all([
    ordersOf(container, email),
    selectRows<Counts>(container, COUNTS, { email }),
    everyId(container, "cart", { ...theirs, completed_at: null }),
    everyId(container, "customer", theirs),
  ]);
  return {
    email,
    orders: orders.map((order) => ({
      reference: order.reference,
      obstacle: erasureObstacle(order),
    })),
    carts: carts.length,
    quotes: 0,
    custom_prints: 0,
    customer_records: customers.length,
    ...counts,
  };
}
