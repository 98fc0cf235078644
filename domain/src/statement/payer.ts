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

/** A bank's description as it is searched for names: word by word, and then run together. */
export function wordsOf(text: string): string {
  const folded = foldText(text);
  return ` ${folded} ${folded.replaceAll(" ", "")}`;
}

/** A description that holds both texts points to a buyer this well. Most clues need only one. */
export type Clue = [score: number, first: string, second: string];

const asWords = (name: string): string => ` ${name} `;

function needleFor(name: string): string {
  const joined = name.replaceAll(" ", "");
  return joined.length >= RUN_TOGETHER_FROM ? joined : joined && asWords(name);
}

/** The strongest first. */
export function cluesTo({ reference, customer, company, quotation }: Payer): Clue[] {
  const [given = ""] = foldText(customer.first_name).split(" ");
  const surname = foldText(customer.last_name);
  // Without "(Pty) Ltd" and the like, which a bank's description leaves out.
  const firm = foldText(company?.name ?? "").replace(/(?: (?:pty|ltd|cc|inc|edms|bpk))+$/, "");
  const names = [firm, foldText(company?.order_number ?? ""), foldText(quotation?.number ?? "")];
  const family = needleFor(surname.length > 1 ? surname : "");
  const clue = (score: number, first: string, second = first): Clue => [score, first, second];
  return [
    clue(4, needleFor(reference.slice(-5).toLowerCase())),
    ...names.filter((name) => name.length > 3).map((name) => clue(3, needleFor(name))),
    clue(3, family, needleFor(given)),
    clue(2, family, needleFor(given.charAt(0))),
    clue(1, family),
    clue(1, asWords(`${given} ${surname.charAt(0)}`)),
    clue(1, asWords(`${given.charAt(0)}${surname}`)),
  ].filter(([, first, second]) => first && second);
}

/** How well a description's words point to this order's buyer: 0 for not at all. Make it once, and ask often. */
export function likenessTo(payer: Payer): (words: string) => number {
  const clues = cluesTo(payer);
  return (words) =>
    clues.find(([, first, second]) => words.includes(first) && words.includes(second))?.[0] ?? 0;
}
