import type { ErasureRequest } from "@lbl/domain/erasure/schemas";
import { fullName, type Order } from "@lbl/domain/order/order";
import { foldText } from "@lbl/domain/values/folded-text";
import type { MedusaContainer } from "@medusajs/framework/types";
import { inAnyCase, queryRows } from "../../medusa/query";
import { selectRows } from "../../runtime/database";
import { findOrder, listOrders } from "../order/orders";

export interface Person {
  /** Null for someone who gave none. */
  email: string | null;
  /** Deleted ones too, oldest first. */
  orders: Order[];
}

/** A counter sale often has none. A family may share a phone, so the name must not be another. */
async function addressBehind(
  container: MedusaContainer,
  { customer }: Order,
): Promise<string | null> {
  if (customer.email || !customer.phone) return customer.email || null;
  const name = foldText(`${customer.first_name} ${customer.last_name}`);
  const others = await listOrders(
    container,
    { phone: customer.phone, email: { $ne: "" } },
    { order: { placed_at: "DESC" } },
  );
  const isThem = (other: Order): boolean =>
    `${foldText(fullName(other.customer))} `.startsWith(name && `${name} `);
  return others.find(isThem)?.customer.email ?? null;
}

/**
 * The orders under an address, or else the named one. With them go those that have no address but
 * share their phone number, or send their goods again.
 */
export async function findPerson(
  container: MedusaContainer,
  request: ErasureRequest,
): Promise<Person> {
  const named = request.reference ? await findOrder(container, request.reference) : null;
  const email = request.email ?? (named && (await addressBehind(container, named)));
  const own = email ? await listOrders(container, { email }) : [named ?? []].flat();
  const linked = own.flatMap(({ replaces, replacements }) =>
    [...replacements, replaces ?? []].flat(),
  );
  const phone = own.flatMap(({ customer }) => customer.phone || []);
  const theirs = [
    { id: own.map(({ id }) => id) },
    { email: "", erased_at: null, $or: [{ phone }, { reference: linked }] },
  ];
  return {
    email,
    orders: await listOrders(container, { $or: theirs }, { order: { placed_at: "ASC" } }),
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
  const rows = await selectRows<{ id: string }>(container, sql, {
    email,
    phones: orders.flatMap(({ customer }) => customer.phone || []),
    references: orders.map(({ reference }) => reference),
  });
  return rows.map(({ id }) => id);
}

/** Those with their address, those with none but their number, and those that became their orders. */
export function quotesOf(container: MedusaContainer, person: Person): Promise<string[]> {
  return idsOf(
    container,
    person,
    `select id from quote where email = :email or email = '' and phone = any(:phones)
       or id in (select quote_id from shop_order where reference = any(:references) and status <> 'cancelled')`,
  );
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
