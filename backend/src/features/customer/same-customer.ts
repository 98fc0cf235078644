import { addressBehind, answersTo, isAnothers } from "@lbl/domain/customer/same-customer";
import type { Order } from "@lbl/domain/order/order";
import type { Customer } from "@lbl/domain/order/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import type { OrderRow } from "../../modules/shop-order/order-rows";
import { selectRows } from "../../runtime/database";

const COLUMNS = [
  "reference",
  "replaces",
  "quote_id",
  "placed_at",
  "status",
  "listed",
  "sold_cents",
  "due_cents",
  "owed_back_cents",
] as const;

/** Only what is stored on the row, since a customer may have hundreds. */
export type OrderOfCustomer = Pick<OrderRow, (typeof COLUMNS)[number]> & { customer: Customer };

export interface KnownCustomer {
  /** Null for someone who gave none. */
  email: string | null;
  /** Deleted ones too, latest first. */
  orders: OrderOfCustomer[];
}

function ordersWhere(
  container: MedusaContainer,
  condition: string,
  bindings: Parameters<typeof selectRows>[2],
): Promise<OrderOfCustomer[]> {
  const sql = `select ${COLUMNS.join()}, contents->'customer' as customer from shop_order
    where placement = 'placed' and deleted_at is null and (${condition})
    order by placed_at desc, id desc`;
  return selectRows(container, sql, bindings);
}

const SHARING = `
  select contents->'customer' as customer from shop_order
  where phone = any(:phones) and email <> '' and deleted_at is null
  group by 1 order by max(placed_at) desc`;

/** Those who gave an address with one of the numbers, latest first. */
async function sharing(container: MedusaContainer, phones: string[]): Promise<Customer[]> {
  if (phones.length === 0) return [];
  const rows = await selectRows<{ customer: Customer }>(container, SHARING, { phones });
  return rows.map(({ customer }) => customer);
}

export function phonesOf(orders: { customer: Customer }[]): string[] {
  return [...new Set(orders.flatMap(({ customer }) => customer.phone || []))];
}

const NEAR = `reference = any(:references) or (email = '' and erased_at is null
  and (phone = any(:phones) or reference = any(:replaced) or replaces = any(:references)))`;

/** With `own` go the orders that have no address but share their phone number, or send their goods again. */
async function withRelated(
  container: MedusaContainer,
  email: string | null,
  own: Pick<Order, "reference" | "replaces" | "customer">[],
): Promise<KnownCustomer> {
  const references = own.map(({ reference }) => reference);
  const near = await ordersWhere(container, NEAR, {
    references,
    replaced: own.flatMap(({ replaces }) => replaces ?? []),
    phones: phonesOf(own),
  });
  const related = near.filter(({ reference }) => !references.includes(reference));
  const known = await sharing(container, phonesOf(related));
  const others = related.filter(({ customer }) => isAnothers(customer, email, known));
  return { email, orders: near.filter((order) => !others.includes(order)) };
}

export async function customerAt(
  container: MedusaContainer,
  email: string,
): Promise<KnownCustomer> {
  return withRelated(container, email, await ordersWhere(container, "email = :email", { email }));
}

export async function customerOf(container: MedusaContainer, order: Order): Promise<KnownCustomer> {
  const known = await sharing(container, order.customer.email ? [] : phonesOf([order]));
  const address = addressBehind(order.customer, known);
  return address ? customerAt(container, address) : withRelated(container, null, [order]);
}

const MAYBE_THEIRS = `
  select quote.id, name, quote.email, phone = any(:phones) as has_phone,
    array(select reference from shop_order where quote_id = quote.id and deleted_at is null) as orders,
    array(select reference from shop_order
      where quote_id = quote.id and deleted_at is null and status <> 'cancelled') as live
  from quote where deleted_at is null and (email = :email or phone = any(:phones) or id = any(:ordered))
  order by created_at desc, id desc`;

interface Candidate extends Record<"orders" | "live", string[]> {
  id: string;
  name: string;
  email: string;
  has_phone: boolean | null;
}

/**
 * The requests with their address, and those that became their order, latest first. So is one with no
 * address that nobody else has ordered from, if it has their order or both their number and their name.
 */
export async function quotesOf(
  container: MedusaContainer,
  { email: address, orders: own }: KnownCustomer,
): Promise<string[]> {
  const isOwn = (reference: string): boolean => own.some((order) => order.reference === reference);
  const isTheirs = ({ name, email, has_phone, orders, live }: Candidate): boolean => {
    if (email === address || live.some(isOwn)) return true;
    if (email || live.length > 0) return false;
    const isNamed = own.some(({ customer }) => answersTo(customer, name));
    return orders.some(isOwn) || (has_phone === true && isNamed);
  };
  const candidates = await selectRows<Candidate>(container, MAYBE_THEIRS, {
    email: address,
    phones: phonesOf(own),
    ordered: own.flatMap(({ quote_id }) => quote_id ?? []),
  });
  return candidates.filter(isTheirs).map(({ id }) => id);
}
