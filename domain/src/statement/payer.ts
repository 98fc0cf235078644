import type { Company } from "../order/company.ts";
import type { Customer } from "../order/schemas.ts";
import { foldText } from "../values/folded-text.ts";

export interface Payer {
  reference: string;
  customer: Pick<Customer, "first_name" | "last_name">;
  company?: Company | null;
  quotation?: { number: string } | null;
}

/** A shorter name would be found inside other words by chance. */
const RUN_TOGETHER_FROM = 6;

/** How well a bank's description points to an order's buyer: 0 for not at all. */
export function likeness(text: string, { reference, customer, company, quotation }: Payer): number {
  const words = foldText(text).split(" ");
  const spaced = ` ${words.join(" ")} `;
  const has = (name: string): boolean => {
    const joined = name.replaceAll(" ", "");
    if (joined.length >= RUN_TOGETHER_FROM) return words.join("").includes(joined);
    return joined.length > 0 && spaced.includes(` ${name} `);
  };
  const [given = ""] = foldText(customer.first_name).split(" ");
  const surname = foldText(customer.last_name);

  if (has(reference.slice(-5).toLowerCase())) return 4;
  // Without "(Pty) Ltd" and the like, which a bank's description leaves out.
  const firm = foldText(company?.name ?? "").replace(/(?: (?:pty|ltd|cc|inc|edms|bpk))+$/, "");
  const names = [firm, foldText(company?.order_number ?? ""), foldText(quotation?.number ?? "")];
  if (names.some((name) => name.length > 3 && has(name))) return 3;
  if (has(surname) && surname.length > 1) {
    if (has(given)) return 3;
    return has(given.charAt(0)) ? 2 : 1;
  }
  const initialled = [`${given} ${surname.charAt(0)}`, `${given.charAt(0)}${surname}`];
  return initialled.some((name) => spaced.includes(` ${name} `)) ? 1 : 0;
}
