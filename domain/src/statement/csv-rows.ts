import { parse } from "csv-parse/sync";
import { unreadable } from "../values/saved-file.ts";
import { readCents } from "./amounts.ts";
import { isSerialDate, isWrittenDate } from "../values/written-dates.ts";
import { isHeading } from "./headings.ts";
import { cellText, EXPORT_AGAIN, type Row } from "./statement.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_LINES = 200;

/** Throws on a quote that is never closed, unless `quote` is off. */
function split(text: string, delimiter: string, quote: boolean): Row[] {
  const records = parse(text, {
    delimiter,
    quote,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
  });
  let next = 1;
  return records.map((record) => {
    const line = next++;
    for (const cell of record) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    return { line, cells: record.map(cellText) };
  });
}

const hasDate = (cell: string): boolean => isWrittenDate(cell) || isSerialDate(cell);

function looksLikeTable({ cells }: Row): boolean {
  const date = cells.findIndex(hasDate);
  if (date < 0) return isHeading(cells);
  return cells.some((cell, at) => at !== date && readCents(cell, ".") !== null);
}

/** Line by line, so that one stray quote does not hide the rest. */
function fitOf(lines: string[], separator: string): number {
  return lines.filter((line) => {
    try {
      return split(line, separator, true).some(looksLikeTable);
    } catch {
      return false;
    }
  }).length;
}

/** The separator is the one under which most lines read as a table. */
export function csvRows(text: string): Row[] {
  const sample = text.slice(0, 100_000).split("\n", SAMPLE_LINES);
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator));
  const separator = SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ",";
  if (Math.max(...fits) === 0) return [];

  // FNB quotes nothing, so there a payer's own quote mark is only text, and must not join lines.
  const rows = tryQuoted(text, separator);
  const swallowsLines = ({ cells }: Row, at: number): boolean =>
    (rows?.[at + 1]?.line ?? Infinity) - (rows?.[at]?.line ?? 0) > 1 &&
    cells.some((cell) => cell.split(separator).length > 3);
  if (rows && !rows.some(swallowsLines)) return rows;
  return text.split("\n").map((line, at) => ({
    line: at + 1,
    cells: (tryQuoted(line, separator) ?? split(line, separator, false))[0]?.cells ?? [],
  }));
}

function tryQuoted(text: string, separator: string): Row[] | null {
  try {
    return split(text, separator, true);
  } catch (error) {
    if (error instanceof Error && "code" in error && String(error.code).includes("QUOTE"))
      return null;
    throw unreadable(`This CSV file is damaged. ${EXPORT_AGAIN}`, error);
  }
}
