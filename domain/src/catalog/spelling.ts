import pluralize from "pluralize";
import { stem } from "porter2";

/** A folded word, prepared for comparing with others. */
export interface Spelling {
  text: string;
  singular: string;
  /** The forms of one word share a root: `shelves` and `shelf`, `racing` and `race`. */
  roots: string[];
  sound: string;
}

/** English has several ways to write one sound. Each becomes one of them, in this order. */
const SOUNDS: [RegExp, string][] = [
  [/ph/g, "f"],
  [/wh/g, "w"],
  [/c(?=[eiy])|z/g, "s"],
  [/qu/g, "kw"],
  [/c(?!h)|q/g, "k"],
  [/x/g, "ks"],
  [/(?:ie|ey)$|y/g, "i"],
  [/([b-df-hj-np-tv-z])\1+/g, "$1"],
];

export function spell(text: string): Spelling {
  // South Africans write both `organiser` and `organizer`, `colour` and `color`.
  const singular = pluralize
    .singular(text)
    .replace(/(?<=\w{4})iz(?=[aei])/, "is")
    .replace(/(?<=\w{3})our/, "or");
  return {
    text,
    singular,
    // The stemmer knows no irregular plural, and cuts the s off `lens` but not off `lenses`.
    roots: [...new Set([text, stem(text), stem(singular)])],
    sound: SOUNDS.reduce((sound, [written, said]) => sound.replace(written, said), singular),
  };
}

/** `gearbox` ends in the word `boxes`. `open` is too short to end in `pens`. */
export const endsInWord = (known: Spelling, typed: Spelling): boolean =>
  typed.singular.length >= 3 &&
  known.singular.length >= typed.singular.length + 3 &&
  known.singular.endsWith(typed.singular);

/** One letter added, dropped, changed, or swapped with its neighbour. */
function isOneTypoApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  // Most words differ in two places at once, which this settles without cutting up strings.
  if (a.length - at > 2 && b.length - at > 2 && a.at(-1) !== b.at(-1)) return false;
  const same = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2);
  return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
}

/** Shorter words, and numbers, are one typo away from too much else. */
export const canBeMisspelt = ({ text }: Spelling): boolean => text.length >= 4 && /\D/.test(text);

/** One typo, or written as it sounds. */
export const isSlipFor = (known: Spelling, typed: Spelling): boolean =>
  known.sound === typed.sound ||
  isOneTypoApart(known.text, typed.text) ||
  (known.singular !== known.text && isOneTypoApart(known.singular, typed.text)) ||
  (typed.singular !== typed.text &&
    typed.singular.length >= 4 &&
    isOneTypoApart(known.singular, typed.singular));

const withoutVowels = (sound: string): string => sound.replace(/[aeiou]+/g, "-");

/** Written as it sounds, and also unfinished or, in a long word, with a typo or the wrong vowels. */
export function isGuessAt({ sound: known }: Spelling, { text, sound }: Spelling): boolean {
  if (known[0] !== sound[0]) return false;
  // A word that has lost letters to its sound begins too many others: `skull` and `sculpture`.
  if (sound.length >= text.length && known.startsWith(sound)) return true;
  if (sound.length >= 6 && isOneTypoApart(known, sound)) return true;
  return sound.length >= 7 && withoutVowels(known) === withoutVowels(sound);
}
