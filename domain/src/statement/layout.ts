import { unreadable } from "../values/saved-file.ts";
import { isBlank, readCents } from "./amounts.ts";
import { balanceMoves } from "./balances.ts";
import { isSerialDate, isWrittenDate } from "../values/written-dates.ts";
import { headingsOf, isHeading, type Role } from "./headings.ts";
import { sideReader } from "./sides.ts";
import { EXPORT_AGAIN, type Row } from "./statement.ts";

/** Where a table's parts are. Columns count from 0. */
export interface Layout {
  body: Row[];
  /** The posting date first. */
  dates: number[];
  /** Signed amounts, or money in. */
  amount: number;
  /** Money out and fees, where they have columns of their own. */
  outs: number[];
  fees: number[];
  /** `amount` holds nothing but money in. */
  isMoneyIn: boolean;
  balance?: number;
  texts: number[];
  /** The heading's cells. */
  names: string[];
  /** How many columns the heading names. Undefined without a heading. */
  width?: number;
}

/** Enough lines to tell columns apart. */
export const SAMPLE_ROWS = 500;
const MOST_COLUMNS = 40;

const cellsOf = (rows: Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? "").filter((cell) => !isBlank(cell));

export function columnsOf(rows: Row[]): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column);
}

function isMostly(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

const isFigure = (cell: string): boolean => readCents(cell, ".") !== null;

/** The columns of words, but for one that only says which way the money went. */
function wordColumns(rows: Row[], taken: (number | undefined)[]): number[] {
  const isWords = (cell: string): boolean => !isFigure(cell) && !isWrittenDate(cell);
  const words = columnsOf(rows).filter(
    (column) => !taken.includes(column) && cellsOf(rows, column).some(isWords),
  );
  const described = words.filter((column) => {
    const cells = cellsOf(rows, column);
    return !cells.every(sideReader("", cells));
  });
  return described.length > 0 ? described : words;
}

/** Columns with figures only on the lines that have no money in: the money out, by whatever name. */
function oppositeColumns(rows: Row[], moneyIn: number, taken: (number | undefined)[]): number[] {
  const lines = rows.filter(({ cells }) => readCents(cells[moneyIn] ?? "", "."));
  return columnsOf(rows).filter(
    (column) =>
      !taken.includes(column) &&
      cellsOf(lines, column).length === 0 &&
      isMostly(cellsOf(rows, column), isFigure),
  );
}

function missing(what: string, line: number): Error {
  return unreadable(`The headings on line ${line} name no ${what} column. ${EXPORT_AGAIN}`);
}

function byHeading({ cells, line }: Row, body: Row[]): Layout {
  const headings = headingsOf(cells);
  const all = (...roles: Role[]): number[] =>
    headings.filter(({ role }) => roles.includes(role)).map(({ column }) => column);
  const sample = body.slice(0, SAMPLE_ROWS);
  const [amount] = all("in", "amount");
  if (amount === undefined) throw missing("Amount or Money In", line);
  if (all("date").length === 0) throw missing("Date", line);
  const named = headings.map(({ column }) => column);
  const texts = all("text").length > 0 ? all("text") : wordColumns(sample, named);
  if (texts.length === 0) throw missing("Description", line);
  const isMoneyIn = all("in").includes(amount);
  return {
    body,
    dates: all("date"),
    amount,
    outs: [...all("out"), ...(isMoneyIn ? oppositeColumns(sample, amount, named) : [])],
    fees: all("fee"),
    isMoneyIn,
    balance: all("balance")[0],
    texts,
    names: cells,
    width: cells.findLastIndex(Boolean) + 1,
  };
}

function dateColumn(rows: Row[], isDate: (cell: string) => boolean): number | undefined {
  const counts = columnsOf(rows).map((column) => cellsOf(rows, column).filter(isDate).length);
  const most = Math.max(0, ...counts);
  return most > 0 ? counts.indexOf(most) : undefined;
}

/** The two columns of which one moves by the other, line after line. */
function runningPair(
  rows: Row[],
  figures: number[],
): Pick<Layout, "amount" | "balance"> | undefined {
  const read = figures.map((column) =>
    rows.map(({ cells }) => readCents(cells[column] ?? "", ".")),
  );
  const pairs = figures.flatMap((amount, a) =>
    figures.map((balance, b) => {
      const lines = rows.map((_, at) => ({
        cents: read[a]?.[at] ?? null,
        balance: read[b]?.[at] ?? null,
      }));
      // A line number moves by a column of ones, too.
      const counts = lines.every(({ cents }) => cents === 100);
      return { amount, balance, fit: a === b || counts ? 0 : balanceMoves(lines).signed };
    }),
  );
  const [best] = pairs.sort((a, b) => b.fit - a.fit);
  return best && best.fit >= Math.max(1, rows.length / 4) ? best : undefined;
}

function amountColumn(
  rows: Row[],
  date: number,
  figures: number[],
): Pick<Layout, "amount" | "balance"> {
  // Standard Bank marks each line, and has the amount two columns after the date.
  if (
    rows.every(({ cells }) => /^hist\b/i.test(cells[date - 1] ?? "")) &&
    figures.includes(date + 2)
  ) {
    return { amount: date + 2 };
  }
  const pair = runningPair(rows, figures);
  if (pair) return pair;
  // Nedbank: date, description, amount, balance.
  if (
    figures.join() === `${date + 2},${date + 3}` &&
    cellsOf(rows, date + 3).length === rows.length
  ) {
    return { amount: date + 2, balance: date + 3 };
  }
  const showing = (sign: RegExp): number[] =>
    figures.filter((column) => cellsOf(rows, column).some((cell) => sign.test(cell)));
  const [amount] = [figures, showing(/^[+-]/)].find((columns) => columns.length === 1) ?? [];
  if (amount !== undefined) return { amount };
  throw unreadable(
    "This statement has no headings, and it is not clear which column is the amount. Add a first line that names the Date, Description and Amount columns.",
  );
}

function byShape(body: Row[]): Layout | null {
  const sample = body.slice(0, SAMPLE_ROWS);
  const written = dateColumn(sample, isWrittenDate);
  const date = written ?? dateColumn(sample, isSerialDate);
  if (date === undefined) return null;
  const isDate = written === undefined ? isSerialDate : isWrittenDate;
  const rows = sample.filter(({ cells }) => isDate(cells[date] ?? ""));
  const figures = columnsOf(rows).filter((column) => {
    const cells = cellsOf(rows, column);
    const someAmount = cells.some((cell) => readCents(cell, "."));
    return (
      column !== date && someAmount && isMostly(cells, isFigure) && !cells.every(isWrittenDate)
    );
  });
  if (figures.length === 0) return null;

  const { amount, balance } = amountColumn(rows, date, figures);
  const outs = oppositeColumns(rows, amount, [date, amount, balance]);
  const words = wordColumns(rows, [date, amount, balance]);
  // What stands before the date is a record's type or number, unless the description does.
  const texts = words.some((column) => column > date)
    ? words.filter((column) => column > date)
    : words;
  if (texts.length === 0) {
    throw unreadable(`This statement has no descriptions to find references in. ${EXPORT_AGAIN}`);
  }
  return {
    body,
    dates: [date],
    amount,
    outs,
    fees: [],
    isMoneyIn: false,
    balance,
    texts,
    names: [],
  };
}

/** Finds the table by its headings or, without any, by what its columns hold. Null if there is none. */
export function findLayout(allRows: Row[]): Layout | null {
  const rows = allRows.filter(({ cells }) => cells.some(Boolean));
  const known = ({ cells }: Row): number => headingsOf(cells).length;
  const hasDate = ({ cells }: Row): number =>
    Number(headingsOf(cells).some(({ role }) => role === "date"));
  const [heading] = rows
    .slice(0, SAMPLE_ROWS)
    .filter(({ cells }) => isHeading(cells))
    .sort((a, b) => hasDate(b) - hasDate(a) || known(b) - known(a));
  return heading ? byHeading(heading, rows.slice(rows.indexOf(heading) + 1)) : byShape(rows);
}
