/** No I, O, 0 or 1: a reference is read aloud and typed into banking apps. */
const ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const LENGTH = 5;
const TYPED = new RegExp(`^(?:LBL)?([${ALPHABET}]{${LENGTH}})$`);

/** `randomBelow(n)` gives a whole number from 0 to n - 1. */
export function makeReference(randomBelow: (limit: number) => number): string {
  const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomBelow(ALPHABET.length)));
  return `LBL-${code.join("")}`;
}

/** As it stands in a message or a link. */
const IN_A_SENTENCE = new RegExp(`\\bLBL\\W{0,3}([${ALPHABET}]{${LENGTH}})\\b`, "g");
const LABEL = /^\W*(?:(?:MY|ORDER|PAYMENT|REF|REFERENCE|NO|NR|NUMBER|IS|BESTELLING|VERWYSING)\W+)+/;

/** Turns `lbl k7mqq`, `#LBLK7MQQ` or `Ref: k7mqq` into `LBL-K7MQQ`. Null if the text says more. */
export function parseBareReference(typed: string): string | null {
  const text = typed.toUpperCase().replace(LABEL, "");
  const code = TYPED.exec(text.replace(/[\s\p{P}\p{Cf}]/gu, ""))?.[1];
  return code ? `LBL-${code}` : null;
}

/** Also finds the one reference in a sentence, such as `Your order LBL-K7MQQ is packed`. */
export function parseReference(typed: string): string | null {
  const codes = new Set([...typed.toUpperCase().matchAll(IN_A_SENTENCE)].map(([, code]) => code));
  return parseBareReference(typed) ?? (codes.size === 1 ? `LBL-${[...codes].join("")}` : null);
}

const GAP = "[^A-Z0-9]{0,4}";
const PREFIX = `(?:LBL|\\bL\\WB\\WL)${GAP}`;
/** Looking ahead finds one that begins inside another. An unbroken code is the likelier. */
const WITHIN_TEXT = [`[${ALPHABET}]`, `[${ALPHABET}][ .-]?`].map(
  (character) => new RegExp(`(?=${PREFIX}((?:${character}){${LENGTH}}))`, "g"),
);

/**
 * What could be references in a bank's description, likeliest first. Banks and payers change the
 * case, drop the hyphen, and run other text up against either end.
 */
export function findReferences(text: string): string[] {
  const upper = text.toUpperCase();
  if (!/L\W?B\W?L/.test(upper)) return [];
  const codes = WITHIN_TEXT.flatMap((pattern) => [...upper.matchAll(pattern)]);
  return [...new Set(codes.map(([, code = ""]) => `LBL-${code.replace(/\W/g, "")}`))];
}
