import type { Customer } from "../order/schemas.ts";
import { foldText } from "../values/folded-text.ts";

/**
 * The shop has no accounts, so a customer is an e-mail address, and an order without one is known by
 * its phone number. Both are stored in one spelling. A family may share a phone, which names tell apart.
 */

const nameOf = ({ first_name, last_name }: Customer): string =>
  foldText(`${first_name} ${last_name}`);

/** `thandi` is how the owner may take down Thandi Mokoena. */
export function answersTo(customer: Customer, name: string): boolean {
  return `${nameOf(customer)} `.startsWith(`${foldText(name)} `);
}

/** The addresses that may be behind details which have none. */
function likelyAddresses(customer: Customer, known: Customer[]): string[] {
  const name = nameOf(customer);
  const sharing = known.filter(({ email, phone }) => email && phone && phone === customer.phone);
  const named = sharing.filter((other) => !name || answersTo(other, name));
  return [...new Set(named.map(({ email }) => email))];
}

/** Their own address, or the one given with their number and name. `known` is latest first. */
export function addressBehind(customer: Customer, known: Customer[]): string | null {
  if (customer.email) return customer.email;
  const [latest = null, ...others] = likelyAddresses(customer, known);
  return nameOf(customer) || others.length === 0 ? latest : null;
}

/** Details with no address go with those that share their number, unless the name is someone else's. */
export function isAnothers(customer: Customer, email: string | null, known: Customer[]): boolean {
  const addresses = nameOf(customer) ? likelyAddresses(customer, known) : [];
  return addresses.length > 0 && !addresses.includes(email ?? "");
}

/** Each customer once, with their latest details that have an address. `known` is latest first. */
export function distinctCustomers(known: Customer[]): Customer[] {
  const groups = Map.groupBy(
    known,
    (customer) => addressBehind(customer, known) ?? `${customer.phone} ${nameOf(customer)}`,
  );
  return [...groups.values()].flatMap((same) => same.find(({ email }) => email) ?? same[0] ?? []);
}
