import { cluesTo, type Payer, wordsOf } from "./payer.ts";
import type { Credit } from "./statement.ts";

/** Those who wait for one amount and have one clue in common, in the order in which they were added. */
export type Alike<One> = Set<One>;

/** Finds whom a credit could be from, in a time that follows its text and not the number of orders. */
export class PayerIndex<One extends Payer> {
  /** Every text that a clue looks for is true here, and each of its beginnings is at least there. */
  readonly #needles = new Map<string, boolean>();
  /** By amount and texts, and then by score. */
  readonly #alike = new Map<string, Map<number, Alike<One>>>();

  add(cents: number, payer: One): void {
    for (const [score, first, second] of cluesTo(payer)) {
      for (const needle of [first, second]) {
        this.#needles.set(needle, true);
        for (
          let end = needle.length - 1;
          end > 0 && !this.#needles.has(needle.slice(0, end));
          end--
        )
          this.#needles.set(needle.slice(0, end), false);
      }
      const key = `${cents}|${first}|${second}`;
      const byScore = this.#alike.get(key) ?? new Map<number, Alike<One>>();
      this.#alike.set(key, byScore.set(score, (byScore.get(score) ?? new Set<One>()).add(payer)));
    }
  }

  find({ cents, text }: Credit): Alike<One>[] {
    const found = this.#needlesIn(wordsOf(text));
    return found.flatMap((first) =>
      found.flatMap((second) => [
        ...(this.#alike.get(`${cents}|${first}|${second}`)?.values() ?? []),
      ]),
    );
  }

  #needlesIn(words: string): string[] {
    const found = new Set<string>();
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= words.length; end++) {
        const isWhole = this.#needles.get(words.slice(start, end));
        if (isWhole === undefined) break;
        if (isWhole) found.add(words.slice(start, end));
      }
    }
    return [...found];
  }
}

/** The references of those who wait for the amount of a credit that could be theirs. */
export function possiblePayers(
  credits: Credit[],
  waiting: (Payer & { cents: number })[],
): string[] {
  const index = new PayerIndex<Payer>();
  for (const payer of waiting) index.add(payer.cents, payer);
  const groups = new Set(credits.flatMap((credit) => index.find(credit)));
  const possible = new Set([...groups].flatMap((alike) => [...alike]));
  return waiting.filter((payer) => possible.has(payer)).map(({ reference }) => reference);
}
