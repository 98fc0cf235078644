import { foldText } from "../values/folded-text.ts";

/** Which way money went. */
export type Side = "in" | "out";

/** English and Afrikaans. */
const IN =
  /^(?:in(?:ward|coming|bound|flows?|come|betalings?|komende?|komste)?|credit(?:s|ed)?|krediete?|deposit(?:s|ed|os?)?|receipts?|received?|ontvang(?:ste?s?)?|c[rt]|k[rt]|cred|crdt|dep)$/;
const OUT =
  /^(?:out(?:ward|goings?|bound|flows?)?|uit(?:betalings?|gaande?|gawes?)?|debit(?:s|ed)?|debiete?|debietorder|withdraw(?:als?|n)?|onttrek(?:kings?)?|sent|spen[dt]|expenses?|purchases?|aank(?:oop|ope)|d[rtb]|deb|dbit|wd)$/;
/** A payment is made or received, so the word needs another beside it. */
const PAYMENT = /^(?:payments?|paid|betalings?|betaal)$/;
const NEITHER =
  /^(?:money|geld|funds|amount|amt|bedrag|transfer|oorplasing|eft|acb|pos|atm|direct|cash|kontant|order|other|made)$/;

const INITIALS: Record<string, Side> = {
  c: "in",
  k: "in",
  i: "in",
  d: "out",
  o: "out",
  u: "out",
  w: "out",
};

const wordsOf = (text: string): string[] => foldText(text).split(" ");

function sideOfWord(word: string): Side | undefined {
  if (IN.test(word)) return "in";
  return OUT.test(word) ? "out" : undefined;
}

/** The side that a text names, if it says nothing else: "Debit order" does, "Credit card" does not. */
export function sideOf(text: string): Side | undefined {
  const words = wordsOf(text).filter((word) => !NEITHER.test(word) && !PAYMENT.test(word));
  const [side, ...others] = new Set(words.map(sideOfWord));
  return others.length === 0 ? side : undefined;
}

/** It says that money moved, and not which way: "Payment", "Paid". */
export function isBarePayment(text: string): boolean {
  const words = wordsOf(text).filter((word) => !NEITHER.test(word));
  return words.length > 0 && words.every((word) => PAYMENT.test(word));
}

/** In a heading such as "Payment/Receipt", the payment is the one that goes out. */
const sideInHeading = (word: string): Side | undefined =>
  PAYMENT.test(word) ? "out" : sideOfWord(word);

export function isSideHeading(name: string): boolean {
  // "Payments received" is one side, and "Payment/Receipt" is both.
  if (sideOf(name) && /\b(?:in|received|ontvang)$/.test(name)) return false;
  const sides = wordsOf(name).map(sideInHeading);
  return (
    (sides.includes("in") && sides.includes("out")) ||
    /\b(?:direction|rigting|sign|teken)\b|^[cdkiouw] [cdkiouw](?: indicator)?$/.test(name)
  );
}

/** Gives the function that reads a column's cells, since its heading and other cells decide some. */
export function sideReader(heading: string, cells: string[]): (cell: string) => Side | undefined {
  const named = isSideHeading(foldText(heading)) ? wordsOf(heading) : [];
  // Beside a withdrawal or an onttrekking, D is a deposit and no debit.
  const hasDeposits = [...named, ...cells].some((word) => /^(?:w|o)$|^withdr|^onttr/i.test(word));
  const hasPlus = cells.includes("+") || heading.includes("+");

  function read(cell: string): Side | undefined {
    const word = cell.toLowerCase().replace(/\.$/, "");
    const meant = named.find((one) => one.length > 1 && (one === word || one[0] === word));
    const byHeading = meant && sideInHeading(meant);
    if (byHeading) return byHeading;
    if (word === "d" && hasDeposits) return "in";
    if (word === "+") return "in";
    // A dash is a minus only beside a plus, or under such a heading. Otherwise it is how a blank is written.
    if (/^[-−–]$/.test(word)) return hasPlus || named.length > 0 ? "out" : undefined;
    return word.length === 1 ? INITIALS[word] : sideOf(cell);
  }
  const known = new Map<string, Side | undefined>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell);
  };
}
