import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import type { CsvStyle } from "./fields.ts";
import { foldText } from "./folded-text.ts";
import { quoted, unreadable } from "./saved-file.ts";

/** A row of a table, by the `columnName` of each heading. */
export interface TableRow {
  /** Where to find it in its file, such as `row 12`. */
  place: string;
  cells: Record<string, string>;
  /** Why its cells cannot be trusted. */
  damage?: string;
}

/** `Color Options`, `color_options` and `colorOptions` are one column. */
export const columnName = (heading: string): string => foldText(heading).replaceAll(" ", "");

const SEPARATORS = [",", ";", "\t", "|"];
/** A title, a date or empty rows may stand above the headings. */
const LINES_ABOVE = 30;
const LONGEST_HEADINGS = 10_000;

function rowsUnder(columns: string[], text: string, delimiter: string, first: number): TableRow[] {
  let isCutShort = false;
  const records = parse(text, {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
    skip_records_with_error: true,
    on_skip: () => void (isCutShort = true),
  });
  const rows = records.flatMap((record, at): TableRow[] => {
    const isHeadingAgain = columns.every((name, of) => name === columnName(record[of] ?? ""));
    const filled = record.filter((cell) => cell.trim());
    const isComment = filled.length === 1 && record[0]?.startsWith("#");
    if (filled.length === 0 || isComment || isHeadingAgain) return [];
    const cells = Object.fromEntries(columns.map((name, of) => [name, record[of] ?? ""]));
    const row = { place: `row ${first + at}`, cells };
    const isLast = at === records.length - 1 && !text.endsWith("\n");
    if (isLast && record.length <= columns.findLastIndex(Boolean))
      return [{ ...row, damage: "The file is cut short in this row." }];
    const isTooWide = record.slice(columns.length).some((cell) => cell.trim());
    return [isTooWide ? { ...row, damage: "It has more cells than there are headings." } : row];
  });
  const damage = "A quote mark is never closed, so the file cannot be read from here on.";
  return isCutShort
    ? [...rows, { place: `row ${first + records.length}`, cells: {}, damage }]
    : rows;
}

/** The rows under the first line that `recognise` takes for headings, with whichever separator makes it so. */
export function readCsv<Kind>(
  text: string,
  recognise: (columns: string[]) => Kind | undefined,
): { kind: Kind; columns: string[]; rows: TableRow[] } | undefined {
  let end = 0;
  for (const [at, line] of text.split("\n", LINES_ABOVE).entries()) {
    end += line.length + 1;
    for (const separator of line.length < LONGEST_HEADINGS ? SEPARATORS : []) {
      const columns = line.split(separator).map(columnName);
      const kind = recognise(columns);
      if (!kind) continue;
      const twice = line
        .split(separator)
        .find((_, of) => columns[of] && columns.indexOf(columns[of]) < of);
      if (twice) throw unreadable(`It has two columns called ${quoted(twice.trim())}. Remove one.`);
      return { kind, columns, rows: rowsUnder(columns, text.slice(end), separator, at + 2) };
    }
  }
  return undefined;
}

/**
 * An apostrophe keeps a spreadsheet from running text as a formula. It also goes after each
 * separator within the text, where a spreadsheet that expects the other one would start a cell.
 */
export function inertText(text: string): string {
  return text.replace(/(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

export function csvAmount(rand: number, style: CsvStyle): string {
  return rand.toFixed(2).replace(".", style === "semicolon" ? "," : ".");
}

/** With a byte-order mark, without which Excel garbles accents. */
export function writeCsv(rows: string[][], style: CsvStyle): string {
  const delimiter = style === "semicolon" ? ";" : ",";
  return stringify(rows, {
    bom: true,
    delimiter,
    record_delimiter: "\r\n",
    quoted_match: /[\r\n]/,
  });
}
