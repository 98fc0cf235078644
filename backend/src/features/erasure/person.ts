import type { ErasureRequest } from "@lbl/domain/erasure/schemas";
import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { inAnyCase, queryRows } from "../../medusa/query";
import { selectRows } from "../../runtime/database";
import { customerAt, customerOf, phonesOf, quotesOf } from "../customer/same-customer";
import { findOrder, ordersNamed } from "../order/orders";

export interface Person {
  /** Null for someone who gave none. */
  email: string | null;
  /** The order that they were asked for by, if any. */
  reference?: string;
  /** Deleted ones too, oldest first. */
  orders: Order[];
  quoteIds: string[];
}

export async function findPerson(
  container: MedusaContainer,
  { email, reference }: ErasureRequest,
): Promise<Person> {
  const customer = email
    ? await customerAt(container, email)
    : await customerOf(container, await findOrder(container, reference));
  const references = customer.orders.map((order) => order.reference).toReversed();
  return {
    email: customer.email,
    reference,
    orders: await ordersNamed(container, references),
    quoteIds: await quotesOf(container, customer),
  };
}

/** For a filter's `$or`: what matches their address in any case, if they have one. */
export function byAddress({ email }: Person, field: string): Record<string, unknown>[] {
  return email ? [{ [field]: inAnyCase(email) }] : [];
}

/** Runs a query that selects `id`, and may use `:email`, `:phones` and `:references`. */
export async function idsOf(
  container: MedusaContainer,
  { email, orders }: Person,
  sql: string,
): Promise<string[]> {
  const references = orders.map(({ reference }) => reference);
  const bindings = { email, phones: phonesOf(orders), references };
  return (await selectRows<{ id: string }>(container, sql, bindings)).map(({ id }) => id);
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
