/** Lower case without accents or punctuation, so that `Môre & Sê` and `more se` are one text. */
export function foldText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function searchWords(query: string): string[] {
  return foldText(query).split(" ").filter(Boolean);
}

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
const canBeMistyped = (word: string): boolean => word.length >= 4 && !/^\d+$/.test(word);

const couldBeMeant = (known: string, typed: string): boolean =>
  isOneTypoApart(typed, known) ||
  (known.endsWith("s") && isOneTypoApart(typed, known.slice(0, -1)));

export interface Searchable {
  /** Folded with `foldText`. */
  searchText: string;
}

/** Which entries hold each word. Entries come and go one at a time. */
export class SearchIndex<Entry extends Searchable> {
  readonly #holders = new Map<string, Set<Entry>>();

  constructor(entries: Entry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    for (const word of entry.searchText.split(" ")) {
      this.#holders.set(word, (this.#holders.get(word) ?? new Set<Entry>()).add(entry));
    }
  }

  remove(entry: Entry): void {
    for (const word of entry.searchText.split(" ")) {
      const holders = this.#holders.get(word);
      holders?.delete(entry);
      if (holders?.size === 0) this.#holders.delete(word);
    }
  }

  /**
   * Those of `entries` that hold every word of a query, in their order. A word that stands
   * nowhere is taken to be a typo, so a correct word never brings in look-alikes.
   */
  search(query: string, entries: Entry[]): Entry[] {
    const words = new Set(searchWords(query));
    if (words.size === 0) return query.trim() ? [] : entries;
    let found = entries;
    for (const word of words) {
      if (found.length === 0) break;
      const holders = this.#holdersOf(word);
      found = found.filter((entry) => holders.has(entry));
    }
    return found;
  }

  #holdersOf(word: string): Set<Entry> {
    const exact = this.#holdersOfAny((known) => known.includes(word));
    if (exact.size > 0 || !canBeMistyped(word)) return exact;
    const meant = [...this.#holders.keys()].filter((known) => couldBeMeant(known, word));
    if (meant.length === 0) return exact;
    return this.#holdersOfAny((known) => meant.some((form) => known.includes(form)));
  }

  #holdersOfAny(fits: (known: string) => boolean): Set<Entry> {
    const sets: Set<Entry>[] = [];
    this.#holders.forEach((holders, known) => fits(known) && sets.push(holders));
    return sets.length === 1 && sets[0] ? sets[0] : new Set(sets.flatMap((set) => [...set]));
  }
}

/** A search among entries that do not change. */
export function makeSearch<Entry extends Searchable>(entries: Entry[]): (query: string) => Entry[] {
  const index = new SearchIndex(entries);
  return (query) => index.search(query, entries);
}
