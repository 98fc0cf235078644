import { searchWords } from "../values/folded-text.ts";
import { endsInWord, spell } from "./spelling.ts";
import { type Holders, type Searchable, Vocabulary, type Word } from "./vocabulary.ts";

/** Where a typed word stands: as a word of its own, or only as part of one. */
interface Matches<Entry> {
  whole: Holders<Entry>[];
  part: Holders<Entry>[];
}

const MOST_WORDS_JOINED = 3;

function union<Entry>(sets: Set<Entry>[]): Set<Entry> {
  const [only, ...others] = new Set(sets.filter((set) => set.size > 0));
  if (only && others.length === 0) return only;
  const all = new Set(only);
  for (const set of others) for (const entry of set) all.add(entry);
  return all;
}

/** Every way to cut a word in two. */
const cuts = (text: string): [string, string][] =>
  Array.from({ length: text.length - 1 }, (_, at) => [text.slice(0, at + 1), text.slice(at + 1)]);

/** The entries in which these words stand side by side, as a list that is empty if none does. */
function sideBySide<Entry extends Searchable>(words: Word<Entry>[]): Holders<Entry>[] {
  const phrase = ` ${words.map(({ text }) => text).join(" ")} `;
  const holds = (text = ""): boolean => ` ${text} `.includes(phrase);
  const [rarest] = words.toSorted((a, b) => a.anywhere.size - b.anywhere.size);
  const found = [...(rarest?.anywhere ?? [])].filter(
    (entry) => words.every(({ anywhere }) => anywhere.has(entry)) && holds(entry.searchText),
  );
  const inTitle = new Set(found.filter((entry) => holds(entry.searchTitle)));
  return found.length > 0 ? [{ anywhere: new Set(found), inTitle }] : [];
}

function titlesFirst<Entry>(found: Entry[], words: Matches<Entry>[]): Entry[] {
  // A whole word in the title counts twice, so that `pen` puts Pen Pot before Penguin.
  const points = words
    .flatMap(({ whole, part }) => [whole, [...whole, ...part]])
    .map((matches) => union(matches.map(({ inTitle }) => inTitle)));
  const byPoints = Array.from({ length: points.length + 1 }, (): Entry[] => []);
  for (const entry of found) {
    byPoints[points.reduce((sum, titles) => sum + Number(titles.has(entry)), 0)]?.push(entry);
  }
  return byPoints.reduce((worse, better) => better.concat(worse));
}

export class SearchIndex<Entry extends Searchable> {
  readonly #words = new Vocabulary<Entry>();

  add(entry: Entry): void {
    this.#words.add(entry);
  }

  remove(entry: Entry): void {
    this.#words.remove(entry);
  }

  /** Those of `entries` that hold every word of a query: titles first, and otherwise in their order. */
  search(query: string, entries: Entry[]): Entry[] {
    const typed = [...new Set(searchWords(query))];
    if (typed.length === 0) return query.trim() ? [] : entries;
    const joinedToNext = typed
      .slice(1)
      .map((next, at) => this.#words.formsOf(spell(`${typed[at]}${next}`)));

    let found = entries;
    const words: Matches<Entry>[] = [];
    for (const [at, text] of typed.entries()) {
      const matches = this.#match(text, joinedToNext.slice(Math.max(0, at - 1), at + 1).flat());
      const holders = union([...matches.whole, ...matches.part].map(({ anywhere }) => anywhere));
      found = found.filter((entry) => holders.has(entry));
      if (found.length === 0) return found;
      words.push(matches);
    }
    return titlesFirst(found, words);
  }

  /** Only a word that stands nowhere is taken to be misspelt, so a correct one brings in no look-alike. */
  #match(text: string, withNeighbour: Word<Entry>[]): Matches<Entry> {
    const typed = spell(text);
    const forms = this.#words.formsOf(typed);
    // A shared stem alone is weak: `animals` and `anime` have one.
    const isSameWord = ({ singular }: Word<Entry>): boolean => singular === typed.singular;
    const whole = [
      ...forms.filter(isSameWord),
      ...withNeighbour,
      ...this.#joined(text, MOST_WORDS_JOINED).flatMap(sideBySide),
    ];
    const part = [
      ...forms.filter((form) => !isSameWord(form)),
      ...this.#words.filter((known) => known.text.includes(text) || endsInWord(known, typed)),
    ];
    if (whole.length + part.length > 0) return { whole, part };
    return {
      whole: this.#words.meantBy(typed),
      part: this.#nearlyJoined(text).flatMap(sideBySide),
    };
  }

  /** The runs of known words that spell `text` without their spaces. */
  #joined(text: string, most: number): Word<Entry>[][] {
    if (most < 2) return [];
    return cuts(text).flatMap(([start, rest]) => {
      const first = this.#words.get(start);
      if (!first) return [];
      const lasts = this.#words.formsOf(spell(rest)).map((last) => [last]);
      return [...lasts, ...this.#joined(rest, most - 1)].map((others) => [first, ...others]);
    });
  }

  /** Two words without their space, one of which is misspelt or, if it is the last, unfinished. */
  #nearlyJoined(text: string): Word<Entry>[][] {
    return cuts(text).flatMap(([start, rest]) => {
      if (start.length < 3 || rest.length < 2) return [];
      const [first, last] = [this.#words.get(start), this.#words.get(rest)];
      if (!first) return last ? this.#words.meantBy(spell(start)).map((word) => [word, last]) : [];
      const unfinished = this.#words.filter((known) => known.text.startsWith(rest));
      return [...unfinished, ...this.#words.meantBy(spell(rest))].map((word) => [first, word]);
    });
  }
}

/** A search among entries that do not change. */
export function makeSearch<Entry extends Searchable>(entries: Entry[]): (query: string) => Entry[] {
  const index = new SearchIndex<Entry>();
  for (const entry of entries) index.add(entry);
  return (query) => index.search(query, entries);
}
