import type { Customer } from "@lbl/domain/order/schemas";

const DOMAIN = "sample.example.com";

const phoneOf = (serial: number): string => `+278200001${String(serial).padStart(2, "0")}`;

function buyer(serial: number, first_name: string, last_name = "Sample"): Customer {
  const email = `${first_name.toLowerCase()}@${DOMAIN}`;
  return { first_name, last_name, email, phone: phoneOf(serial) };
}

/** Invented people, at addresses and numbers that reach nobody. */
export const BUYERS = {
  naledi: buyer(1, "Naledi"),
  pieter: buyer(2, "Pieter", "Example"),
  aisha: buyer(3, "Aisha"),
  sipho: buyer(4, "Sipho", "Example"),
  anke: buyer(5, "Anke"),
  kagiso: buyer(6, "Kagiso", "Example"),
  megan: buyer(7, "Megan"),
  tumelo: buyer(8, "Tumelo", "Example"),
  zanele: buyer(9, "Zanele", "Example"),
  priya: buyer(10, "Priya"),
  johan: buyer(11, "Johan", "Example"),
  lerato: buyer(12, "Lerato"),
  david: buyer(13, "David", "Example"),
  karabo: buyer(14, "Karabo"),
  elna: buyer(15, "Elna", "Example"),
  yusuf: buyer(16, "Yusuf"),
};

/** As the owner takes someone down from a chat. */
export const byPhone = (customer: Customer): Customer => ({ ...customer, email: "" });

/** Someone who gives an address of their own is real, whatever number they type. */
export function isSampleBuyer({ email, phone }: { email: string; phone: string | null }): boolean {
  if (email) return email.endsWith(`@${DOMAIN}`);
  return Object.values(BUYERS).some((sample) => sample.phone === phone);
}
