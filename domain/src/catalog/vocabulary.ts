import { canBeMisspelt, isGuessAt, isSlipFor, spell, type Spelling } from "./spelling.ts";

export interface Searchable {
  /** Folded with `foldText`. */
  searchText: string;
  /** The part of it whose matches come first. */
  searchTitle?: string;
}

export interface Holders<Entry> {
  anywhere: Set<Entry>;
  inTitle: Set<Entry>;
}

export type Word<Entry> = Spelling & Holders<Entry>;

/** Which entries hold each word. Entries come and go one at a time. */
export class Vocabulary<Entry extends Searchable> {
  readonly #words = new Map<string, Word<Entry>>();
  readonly #byRoot = new Map<string, Set<Word<Entry>>>();

  add(entry: Entry): void {
    for (const text of entry.searchText.split(" ")) {
      (this.get(text) ?? this.#learn(text)).anywhere.add(entry);
    }
    for (const text of entry.searchTitle?.split(" ") ?? []) this.get(text)?.inTitle.add(entry);
  }

  remove(entry: Entry): void {
    for (const text of entry.searchText.split(" ")) {
      const word = this.get(text);
      word?.anywhere.delete(entry);
      word?.inTitle.delete(entry);
      if (word?.anywhere.size === 0) this.#forget(word);
    }
  }

  get(text: string): Word<Entry> | undefined {
    return this.#words.get(text);
  }

  filter(fits: (known: Word<Entry>) => boolean): Word<Entry>[] {
    const found: Word<Entry>[] = [];
    for (const known of this.#words.values()) if (fits(known)) found.push(known);
    return found;
  }

  formsOf({ roots }: Spelling): Word<Entry>[] {
    return [...new Set(roots.flatMap((root) => [...(this.#byRoot.get(root) ?? [])]))];
  }

  /** The nearest words to one that is not known, in all their forms. */
  meantBy(typed: Spelling): Word<Entry>[] {
    if (!canBeMisspelt(typed)) return [];
    // Descriptions are full of short words a letter apart: `frog` is no slip for `from`.
    const isOtherWord = ({ text, sound, inTitle }: Word<Entry>): boolean =>
      typed.text.length < 5 &&
      inTitle.size === 0 &&
      sound !== typed.sound &&
      [...typed.text].some((letter) => !text.includes(letter));
    const slips = this.filter((known) => isSlipFor(known, typed) && !isOtherWord(known));
    const meant = slips.length > 0 ? slips : this.filter((known) => isGuessAt(known, typed));
    return meant.flatMap((word) => this.formsOf(word));
  }

  #learn(text: string): Word<Entry> {
    const { singular, roots, sound } = spell(text);
    const [anywhere, inTitle] = [new Set<Entry>(), new Set<Entry>()];
    const word = { text, singular, roots, sound, anywhere, inTitle };
    this.#words.set(text, word);
    for (const root of roots) {
      this.#byRoot.set(root, (this.#byRoot.get(root) ?? new Set<Word<Entry>>()).add(word));
    }
    return word;
  }

  #forget(word: Word<Entry>): void {
    this.#words.delete(word.text);
    for (const root of word.roots) {
      this.#byRoot.get(root)?.delete(word);
      if (this.#byRoot.get(root)?.size === 0) this.#byRoot.delete(root);
    }
  }
}
