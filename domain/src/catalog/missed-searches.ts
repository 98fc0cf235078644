import { foldText } from "../values/folded-text.ts";

export interface MissedSearch {
  words: string;
  count: number;
}

/** What is counted of a search that found nothing. Null for one that may be an address, a number or a reference. */
export function countedWords(query: string): string | null {
  const words = foldText(query);
  const mayNameSomeone =
    query.includes("@") || /^lbl ?\w{5}$/.test(words) || words.replace(/\D/g, "").length > 5;
  return words.length < 3 || mayNameSomeone ? null : words;
}

/** The box searches as the shopper types, so the beginning of another search is most likely that one. */
export function withoutBeginnings(searches: MissedSearch[]): MissedSearch[] {
  const isBegun = ({ words, count }: MissedSearch): boolean =>
    count <=
    searches.reduce(
      (sum, other) =>
        sum + (other.words !== words && other.words.startsWith(words) ? other.count : 0),
      0,
    );
  return searches.filter((search) => !isBegun(search));
}
