import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

/** Whoever gave this address, and the orders that have it now. */
export interface Person {
  email: string;
  orders: Order[];
}

/** Runs a query that selects `id`, and may use `:email`, `:phones`, `:references` and `:orders` (Medusa's ids). */
export async function idsOf(
  container: MedusaContainer,
  { email, orders }: Person,
  sql: string,
): Promise<string[]> {
  const rows = await selectRows<{ id: string }>(container, sql, {
    email,
    phones: orders.map(({ customer }) => customer.phone),
    references: orders.map(({ reference }) => reference),
    orders: orders.map(({ medusa_order_id }) => medusa_order_id),
  });
  return rows.map(({ id }) => id);
}

/** Medusa's services have generated methods that their interfaces leave out. */
export function generated<Name extends string>(
  service: object,
): Record<Name, (input: object) => Promise<unknown>> {
  return service as Record<Name, (input: object) => Promise<unknown>>;
}
