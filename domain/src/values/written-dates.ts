import { DAY_MS } from "./calendar.ts";
import { quoted, unreadable } from "./saved-file.ts";

/** English and Afrikaans. */
const MONTHS = "jan feb mar|maa|mrt apr may|mei jun jul aug sep oct|okt nov dec|des"
  .split(" ")
  .map((names) => new RegExp(`^(?:${names})`, "i"));

const TIME = /(?:T|,? )\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/;
/** `20260301`, also after a spreadsheet has taken it for a number and grouped its digits. */
const COMPACT = /^0?(20\d\d)(\d\d)(\d\d)(?:\d{6})?$/;
const AS_NUMBER = /^(20)[,. ]?(\d{3})[,. ]?(\d{3})(?:[.,]0+)?$/;
const DAY_NAME = /^(\d\d?)[-/ ]?([a-z]{3,9})\.?[-/, ]*(\d{4}|\d\d)$/i;
const NAME_DAY = /^([a-z]{3,9})\.? (\d\d?),? (\d{4})$/i;
/** Three numbers whose order only the whole column can show. */
const UNORDERED = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)$/;
/** Days since 1899, as a spreadsheet counts them: 2009 to 2064. */
const SERIAL = /^([45]\d{4})(?:[.,]\d+)?$/;

type Part = string | number | undefined;

function toDate(year: Part, month: Part, day: Part): string | null {
  const fullYear = Number(year) < 100 ? 2000 + Number(year) : Number(year);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists && fullYear >= 1990 && fullYear < 2100 ? date.toISOString().slice(0, 10) : null;
}

const monthOf = (name = ""): number => MONTHS.findIndex((month) => month.test(name)) + 1;

/** A date that can be read in one way only. */
export function plainDate(cell: string): string | null {
  const text = cell.replace(TIME, "");
  const digits = YEAR_FIRST.exec(text) ?? COMPACT.exec(text.replace(AS_NUMBER, "$1$2$3"));
  if (digits) return toDate(digits[1], digits[2], digits[3]);
  const dayFirst = DAY_NAME.exec(text);
  if (dayFirst) return toDate(dayFirst[3], monthOf(dayFirst[2]), dayFirst[1]);
  const nameFirst = NAME_DAY.exec(text);
  return nameFirst && toDate(nameFirst[3], monthOf(nameFirst[1]), nameFirst[2]);
}

function serialDate(cell: string): string | null {
  const days = SERIAL.exec(cell)?.[1];
  if (!days) return null;
  return new Date(Date.UTC(1899, 11, 30) + Number(days) * DAY_MS).toISOString().slice(0, 10);
}

const unordered = (cell: string): string[] | undefined =>
  UNORDERED.exec(cell.replace(TIME, ""))?.slice(1);

export const isWrittenDate = (cell: string): boolean =>
  plainDate(cell) !== null || unordered(cell) !== undefined;

export const isSerialDate = (cell: string): boolean => SERIAL.test(cell);

type Reading = (parts: string[]) => string | null;

const dayFirst: Reading = ([day, month, year]) => toDate(year, month, day);
const monthFirst: Reading = ([month, day, year]) => toDate(year, month, day);
const yearFirst: Reading = ([year, month, day]) => toDate(year, month, day);

/** How far apart the dates lie under a reading. Infinite if one of them does not exist. */
function spanOf(dates: string[][], reading: Reading): number {
  const read = dates.map(reading);
  if (read.includes(null)) return Infinity;
  const sorted = read.sort();
  return Date.parse(sorted.at(-1) ?? "") - Date.parse(sorted[0] ?? "");
}

/**
 * South African banks write the day first, with two digits. That reading stands unless it is
 * impossible, or the dates look as if a spreadsheet had turned them round.
 */
function readingOf(cells: string[], advice: string): Reading {
  const written = cells.filter(unordered);
  const dates = written.map((cell) => unordered(cell) ?? []);
  if (dates.length === 0) return dayFirst;
  const example = quoted(written[0] ?? "");

  // A spreadsheet that expects the month first converts the days up to 12, and leaves the rest as text.
  const converted = cells.flatMap((cell) => plainDate(cell) ?? serialDate(cell) ?? []);
  const months = new Set(dates.map(([, month]) => Number(month)));
  const isSwapped = (date: string): boolean =>
    months.has(Number(date.slice(8))) && !months.has(Number(date.slice(5, 7)));
  if (converted.some(isSwapped)) {
    throw unreadable(
      `Some dates are written like ${example}, and a spreadsheet seems to have swapped the day and month of others. ${advice}`,
    );
  }

  const own = spanOf(dates, dayFirst);
  const others = [monthFirst, yearFirst].filter((reading) => spanOf(dates, reading) < Infinity);
  const [other] = others;
  if (!other) return dayFirst;
  if (own === Infinity && (other === monthFirst || others.length === 1)) return other;
  const rival = Math.min(...others.map((reading) => spanOf(dates, reading)));
  const asBanksWrite = dates.every((parts) => parts.every((part) => part.length > 1));
  const sameEitherWay = dates.every((parts) => dayFirst(parts) === other(parts));
  if (own < rival || (asBanksWrite && own <= 2 * rival) || sameEitherWay) return dayFirst;
  throw unreadable(
    `Dates such as ${example} could have the day or the month first. Save them as 2026-03-31, or upload the file as it was exported.`,
  );
}

/** Gives the function that reads the dates of a column as `YYYY-MM-DD`. `advice` goes with a refusal. */
export function dateReader(column: string[], advice: string): (cell: string) => string | null {
  const cells = [...new Set(column)];
  const reading = readingOf(cells, advice);
  const dates = new Map(
    cells.map((cell) => {
      const parts = unordered(cell);
      return [cell, parts ? reading(parts) : (plainDate(cell) ?? serialDate(cell))];
    }),
  );
  return (cell) => dates.get(cell) ?? null;
}
