/** Money that came in, as a statement shows it. */
export interface Credit {
  date: string;
  cents: number;
  text: string;
  /** The running balance did not move, as when FNB shows an unpaid debit order as a credit. */
  balance_unmoved?: true;
}

/** A line of a CSV file or a row of a sheet. `line` counts from 1, as an editor does. */
export interface Row {
  line: number;
  cells: string[];
}

export const EXPORT_AGAIN = "Export it again from the bank as CSV or OFX, and upload it unchanged.";

/** One line of plain text: no terminal colours, NULs, full-width forms or runs of spaces. */
export function tidy(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, "")
    .normalize("NFKC")
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .toWellFormed();
}

/** Without the quotes of FNB's e-mailed statements, or the `="…"` that keeps Excel off a number. */
export function cellText(cell: string): string {
  return tidy(cell).replace(/^(?:'(.*)'|="(.*)")$/, "$1$2");
}

const LONGEST_TEXT = 300;

/** Joins a line's descriptions, leaving out one that only repeats another. */
export function describe(parts: string[]): string {
  const upper = parts.map((part) => part.toUpperCase());
  const isRepeat = (part: string, at: number): boolean =>
    upper.some((other, where) => (other === part ? where < at : other.includes(part)));
  const kept = parts.filter((part, at) => part && !isRepeat(upper[at] ?? "", at));
  return kept.join(" ").slice(0, LONGEST_TEXT).toWellFormed();
}
