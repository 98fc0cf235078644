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
  const same = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2);
  return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
}

/** Shorter words, and numbers, are one typo away from too much else. */
const canBeMistyped = (word: string): boolean => word.length >= 4 && !/^\d+$/.test(word);

export interface Searchable {
  /** Folded with `foldText`. */
  searchText: string;
}

/**
 * Finds the entries that hold every word of a query, keeping their order. A word that stands
 * nowhere is taken to be a typo, so a correct word never brings in look-alikes.
 */
export function makeSearch<Entry extends Searchable>(entries: Entry[]): (query: string) => Entry[] {
  let vocabulary: string[] | undefined;

  function spellings(word: string): string[] {
    if (!canBeMistyped(word) || entries.some((entry) => entry.searchText.includes(word))) {
      return [word];
    }
    vocabulary ??= [...new Set(entries.flatMap((entry) => entry.searchText.split(" ")))];
    return vocabulary.filter(
      (known) =>
        isOneTypoApart(word, known) ||
        (known.endsWith("s") && isOneTypoApart(word, known.slice(0, -1))),
    );
  }

  return (query) => {
    const wanted = searchWords(query).map(spellings);
    if (wanted.length === 0) return query.trim() ? [] : entries;
    return entries.filter(({ searchText }) =>
      wanted.every((forms) => forms.some((form) => searchText.includes(form))),
    );
  };
}
