import type { Company } from "../order/company.ts";
import type { Customer } from "../order/schemas.ts";
import { foldText } from "../values/folded-text.ts";
import type { Credit } from "./statement.ts";

export interface Payer {
  reference: string;
  customer: Pick<Customer, "first_name" | "last_name">;
  company?: Company | null;
  quotation?: { number: string } | null;
}

/** A shorter name would be found inside other words by chance. */
const RUN_TOGETHER_FROM = 6;

/** A bank's description, as it is searched for names. */
export interface Words {
  spaced: string;
  joined: string;
}

export function wordsOf(text: string): Words {
  const folded = foldText(text);
  return { spaced: ` ${folded} `, joined: folded.replaceAll(" ", "") };
}

type Finder = (words: Words) => boolean;

function asWords(name: string): Finder {
  const needle = ` ${name} `;
  return ({ spaced }) => spaced.includes(needle);
}

function finder(name: string): Finder {
  const needle = name.replaceAll(" ", "");
  if (needle.length >= RUN_TOGETHER_FROM) return ({ joined }) => joined.includes(needle);
  return needle ? asWords(name) : () => false;
}

/** How well a description points to this order's buyer: 0 for not at all. Make it once, and ask often. */
export function likenessTo({
  reference,
  customer,
  company,
  quotation,
}: Payer): (words: Words) => number {
  const [given = ""] = foldText(customer.first_name).split(" ");
  const surname = foldText(customer.last_name);
  // Without "(Pty) Ltd" and the like, which a bank's description leaves out.
  const firm = foldText(company?.name ?? "").replace(/(?: (?:pty|ltd|cc|inc|edms|bpk))+$/, "");
  const hasReference = finder(reference.slice(-5).toLowerCase());
  const names = [firm, foldText(company?.order_number ?? ""), foldText(quotation?.number ?? "")]
    .filter((name) => name.length > 3)
    .map(finder);
  const hasSurname = finder(surname.length > 1 ? surname : "");
  const hasGiven = finder(given);
  const hasInitial = finder(given.charAt(0));
  const initialled = [`${given} ${surname.charAt(0)}`, `${given.charAt(0)}${surname}`].map(asWords);

  return (words) => {
    if (hasReference(words)) return 4;
    if (names.some((has) => has(words))) return 3;
    if (!hasSurname(words)) return initialled.some((has) => has(words)) ? 1 : 0;
    if (hasGiven(words)) return 3;
    return hasInitial(words) ? 2 : 1;
  };
}

/** The references of those who wait for the amount of a credit that could be theirs. */
export function possiblePayers(
  credits: Credit[],
  waiting: (Payer & { cents: number })[],
): string[] {
  const described = credits.map(({ cents, text }) => ({ cents, ...wordsOf(text) }));
  const byAmount = Map.groupBy(described, ({ cents }) => cents);
  return waiting
    .filter((payer) => {
      const likeness = likenessTo(payer);
      return byAmount.get(payer.cents)?.some((words) => likeness(words) > 0);
    })
    .map(({ reference }) => reference);
}
