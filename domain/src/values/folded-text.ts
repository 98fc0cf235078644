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
