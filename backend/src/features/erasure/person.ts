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
  if (!name) return null;
  const others = await listOrders(
    container,
    { phone: customer.phone, email: { $ne: "" } },
    { order: { placed_at: "DESC" } },
  );
  const isThem = (other: Order): boolean =>
    `${foldText(fullName(other.customer))} `.startsWith(`${name} `);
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

function bindingsOf({ email, orders }: Person): {
  email: string | null;
  phones: string[];
  references: string[];
} {
  return {
    email,
    phones: orders.flatMap(({ customer }) => customer.phone || []),
    references: orders.map(({ reference }) => reference),
  };
}

/** Runs a query that selects `id`, and may use `:email`, `:phones` and `:references`. */
export async function idsOf(
  container: MedusaContainer,
  person: Person,
  sql: string,
): Promise<string[]> {
  const rows = await selectRows<{ id: string }>(container, sql, bindingsOf(person));
  return rows.map(({ id }) => id);
}

const MAYBE_THEIRS = `
  select quote.id, name, quote.email, phone = any(:phones) as has_phone,
    array(select reference from shop_order where quote_id = quote.id) as orders,
    array(select reference from shop_order where quote_id = quote.id and status <> 'cancelled') as live
  from quote where email = :email or phone = any(:phones)
    or id in (select quote_id from shop_order where reference = any(:references))`;

interface Candidate extends Record<"orders" | "live", string[]> {
  id: string;
  name: string;
  email: string;
  has_phone: boolean | null;
}

/**
 * The requests with their address, and those that became their order. So is one with no address that
 * nobody else has ordered from, if it has their order or both their number and their name.
 */
export async function quotesOf(container: MedusaContainer, person: Person): Promise<string[]> {
  const bindings = bindingsOf(person);
  const isOwn = (reference: string): boolean => bindings.references.includes(reference);
  const isNamed = (name: string): boolean =>
    person.orders.some(({ customer }) =>
      `${foldText(fullName(customer))} `.startsWith(`${foldText(name)} `),
    );
  const isTheirs = ({ name, email, has_phone, orders, live }: Candidate): boolean => {
    if (email === person.email || live.some(isOwn)) return true;
    if (email || live.length > 0) return false;
    return orders.some(isOwn) || (has_phone === true && isNamed(name));
  };
  return (await selectRows<Candidate>(container, MAYBE_THEIRS, bindings))
    .filter(isTheirs)
    .map(({ id }) => id);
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
