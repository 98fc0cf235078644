import { foldText } from "../values/folded-text.ts";
import { isSideHeading, sideOf } from "./sides.ts";

/** What a column's name says that it holds. The first that fits counts, and earlier ones are preferred. */
const NAMES = [
  ["date", /^(?:post(?:ing|ed)? ?date|date posted)$/],
  ["date", /^(?:date|datum|effective ?date)$/],
  ["date", /^(?:trans\w*|txn|value|process\w*) ?(?:date|datum)(?: time)?$|^date ?time$/],
  ["date", /\bdate\b|datum/],
  ["balance", /balance|balans|saldo/],
  ["fee", /\bfees?\b|charges|servicefee|fooi/],
  ["in", /^(?:(?:money|paid|amount|geld) ?in|(?:credit|krediet|deposit)s?(?: ?amount)?)$/],
  [
    "out",
    /^(?:(?:money|paid|amount) ?out|geld uit|(?:debit|debiet|withdrawal|payment)s?(?: ?amount)?)$/,
  ],
  ["amount", /^(?:(?:trans\w*|txn) ?)?(?:amount|amt|bedrag)$/],
  ["side", { test: isSideHeading }],
  ["in", { test: (name: string) => sideOf(name) === "in" }],
  ["out", { test: (name: string) => sideOf(name) === "out" || /^betalings?$/.test(name) }],
  ["text", /descr|beskrywing|narrat|details|particulars|memo|payee|payer|^name$/],
  ["text", /reference|\bref\b|verwysing/],
] as const;

export type Role = (typeof NAMES)[number][0];

interface Heading {
  role: Role;
  rank: number;
  name: string;
  column: number;
}

/** The known columns of a row, in order of preference whatever their order in the file. */
export function headingsOf(cells: string[]): Heading[] {
  return cells
    .flatMap((cell, column) => {
      if (cell.length > 40) return [];
      const name = foldText(cell).replace(/ (?:in )?(?:r|zar|rand)$| (?:yyyy|dd) ?mm.*$/, "");
      const rank = NAMES.findIndex(([, pattern]) => pattern.test(name));
      const role = NAMES[rank]?.[0];
      return role ? [{ role, rank, name, column }] : [];
    })
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name));
}

/** Names a date or an amount and one more kind of column, and holds no figures. */
export function isHeading(cells: string[]): boolean {
  if (cells.some((cell) => /\d\d/.test(cell))) return false;
  const roles = new Set(headingsOf(cells).map(({ role }) => role));
  return roles.size >= 2 && (roles.has("date") || roles.has("amount") || roles.has("in"));
}
