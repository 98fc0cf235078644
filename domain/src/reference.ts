/** No I, O, 0 or 1: a reference is read aloud and typed into banking apps. */
const ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const LENGTH = 5;
const TYPED = new RegExp(`^(?:LBL)?([${ALPHABET}]{${LENGTH}})$`);

/** `randomBelow(n)` gives a whole number from 0 to n - 1. */
export function makeReference(randomBelow: (limit: number) => number): string {
  const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomBelow(ALPHABET.length)));
  return `LBL-${code.join("")}`;
}

/** Turns `lbl k7mqq`, `#LBLK7MQQ` or `k7mqq` into `LBL-K7MQQ`. */
export function parseReference(typed: string): string | null {
  const code = TYPED.exec(typed.toUpperCase().replace(/[\s\p{P}\p{Cf}]/gu, ""))?.[1];
  return code ? `LBL-${code}` : null;
}
