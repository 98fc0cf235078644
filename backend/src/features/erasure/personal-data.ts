import type { PersonalData } from "@lbl/domain/books/schemas";
import { erasureObstacle } from "@lbl/domain/order/erasing";
import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { inAnyCase } from "../../medusa/query";
import { selectRows } from "../../runtime/database";
import { FILES_STILL_NEEDED, ordersNeedingFiles } from "../quote/needed-files";
import { everyId, type Person } from "./person";
import { listOrders } from "../order/orders";

/** Deleted ones too. */
export function ordersOf(container: MedusaContainer, email: string): Promise<Order[]> {
  return listOrders(container, { email }, { order: { placed_at: "ASC" } });
}

/** Their own orders, and those under another address that erasing would leave with nothing to print from. */
export async function obstaclesOf(
  container: MedusaContainer,
  { email, orders }: Person,
): Promise<PersonalData["orders"]> {
  const own = orders.map((order) => ({
    reference: order.reference,
    obstacle: erasureObstacle(order),
  }));
  const others = (await ordersNeedingFiles(container, { email }))
    .filter((reference) => !own.some((order) => order.reference === reference))
    .map((reference) => ({
      reference,
      obstacle: `It was placed under another address. ${FILES_STILL_NEEDED}`,
    }));
  return [...own, ...others];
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
    orders: await obstaclesOf(container, { email, orders }),
    carts: carts.length,
    quotes: 0,
    custom_prints: 0,
    customer_records: customers.length,
    ...counts,
  };
}
