import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { queryRows } from "../../medusa/query";
import { selectRows } from "../../runtime/database";

/** Whoever gave this address, and the orders that have it now. */
export interface Person {
  email: string;
  orders: Order[];
}

/** Runs a query that selects `id`, and may use `:email`, `:phones` and `:references`. */
export async function idsOf(
  container: MedusaContainer,
  { email, orders }: Person,
  sql: string,
): Promise<string[]> {
  const rows = await selectRows<{ id: string }>(container, sql, {
    email,
    phones: orders.flatMap(({ customer }) => customer.phone || []),
    references: orders.map(({ reference }) => reference),
  });
  return rows.map(({ id }) => id);
}

/** The ids of Medusa's records that match, soft-deleted ones too. */
export async function everyId(
  container: MedusaContainer,
  entity: string,
  filters: Record<string, unknown>,
): Promise<string[]> {
  const rows = await queryRows(container, { entity, fields: ["id"], filters, withDeleted: true });
  return rows.map(({ id }) => id);
}
