import { parse } from "csv-parse/sync";
import { columnName, type TableRow } from "./csv.ts";
import { MAX_AMOUNT, parseAmount, roundToCents } from "./rand.ts";
import { quoted } from "./saved-file.ts";
import { ShopError } from "./shop-error.ts";

const TRUE = /^(?:t|true|y|yes|1|ja|waar)$/i;
const FALSE = /^(?:|f|false|n|no|0|nee|onwaar|vals)$/i;
const NOTHING = /^(?:null|\\N)$/i;
/** `1 200`, `1,200` or `12.00`, as a spreadsheet may show a whole number. */
const WHOLE = /^([-+]?(?:\d+|\d{1,3}(?:[ ,.]\d{3})+))(?:[.,]0{1,2})?$/;
/** What floating point makes of an amount: 244.98999999999998. */
const NOISY = /^\d+[.,]\d{4,}$/;

function wholeNumberIn(text: string): number | null {
  const digits = WHOLE.exec(text)?.[1];
  return digits ? Number(digits.replace(/[ ,.]/g, "")) : null;
}

/** A JSON object as a row. What is nested stays JSON, as it is in a CSV file. */
export function toRow(entry: unknown, place: string): TableRow {
  if (typeof entry !== "object" || entry === null || Array.isArray(entry))
    return { place, cells: {}, damage: "It is not a record with named values." };
  const given = Object.entries(entry).filter(([, value]) => value !== undefined);
  const cells = given.map(([name, value]): [string, string] => [
    columnName(name),
    typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : JSON.stringify(value),
  ]);
  return { place, cells: Object.fromEntries(cells) };
}

/** Reads a row's values as a database, a spreadsheet or a person writes them. A fault names its column. */
export class Cells {
  /** What was adjusted on the way. */
  readonly notes: string[];
  readonly #cells: TableRow["cells"];

  constructor({ cells, damage }: TableRow, notes: string[] = []) {
    if (damage) throw new ShopError("invalid_input", damage);
    this.#cells = cells;
    this.notes = notes;
  }

  refuse(column: string, fault: string): never {
    const text = this.raw(column);
    throw new ShopError(
      "invalid_input",
      `${column} ${text ? `${quoted(text)} ${fault}` : "is empty."}`,
    );
  }

  has(column: string): boolean {
    return Object.hasOwn(this.#cells, columnName(column));
  }

  raw(column: string): string {
    const text = this.#cells[columnName(column)]?.trim() ?? "";
    return NOTHING.test(text) ? "" : text.replace(/^="(.*)"$/, "$1");
  }

  clip(column: string, text: string, most: number): string {
    if (text.length <= most) return text;
    this.notes.push(`${column} was cut to ${most} characters.`);
    return text.slice(0, most).toWellFormed().trim();
  }

  /** One line, which may be empty. */
  text(column: string, most = Infinity): string {
    const line = this.raw(column).replace(/[\s\p{Cc}]+/gu, " ");
    return this.clip(column, line.trim().normalize(), most);
  }

  required(column: string, most: number): string {
    return this.text(column, most) || this.refuse(column, "is empty.");
  }

  paragraphs(column: string, most: number): string {
    return this.clip(column, this.raw(column).replace(/\r\n?/g, "\n").normalize(), most);
  }

  /** A number or a UUID, in one spelling. */
  id(column: string): string {
    const text = this.required(column, 100);
    return String((text.length < 15 ? wholeNumberIn(text) : null) ?? text.toLowerCase());
  }

  rand(column: string): number {
    const text = this.text(column);
    const typed = NOISY.test(text)
      ? ({ ok: true, rand: roundToCents(Number(text.replace(",", "."))) } as const)
      : parseAmount(text);
    if (!typed.ok) this.refuse(column, `is not a clear amount. ${typed.message}`);
    return typed.rand <= MAX_AMOUNT ? typed.rand : this.refuse(column, "is too large.");
  }

  price(column: string): number {
    return this.rand(column) || this.refuse(column, "is no price.");
  }

  /** Null for an empty cell. */
  count(column: string, least: number, most: number): number | null {
    const text = this.text(column);
    if (!text) return null;
    if (/^\d+\.\d{3}$|^0,\d{3}$/.test(text))
      this.refuse(column, "could be a fraction. Type only its digits.");
    const count = wholeNumberIn(text) ?? this.refuse(column, "is not a whole number.");
    if (count < least) this.refuse(column, `is below ${least}.`);
    return count <= most ? count : this.refuse(column, `is over ${most}.`);
  }

  /** An empty cell is false. */
  flag(column: string): boolean {
    const text = this.text(column);
    return (
      TRUE.test(text) || (FALSE.test(text) ? false : this.refuse(column, "is not true or false."))
    );
  }

  /** Undefined for an empty cell. An export may have wrapped it in a string. */
  json(column: string): unknown {
    let value: unknown = this.raw(column) || undefined;
    try {
      while (typeof value === "string") value = JSON.parse(value);
    } catch {
      this.refuse(column, "is damaged or cut short.");
    }
    return value;
  }

  /** The objects in a JSON list. */
  records(column: string): TableRow[] {
    const list = this.json(column) ?? [];
    if (!Array.isArray(list)) this.refuse(column, "is not a list.");
    return list.map((entry) => toRow(entry, column));
  }

  /** From JSON, a PostgreSQL array such as `{Red,"Sky Blue"}`, or plain text split at `separator`. */
  list(column: string, separator: RegExp, most: number): string[] {
    const text = this.raw(column);
    const array = { escape: "\\", relax_quotes: true, skip_records_with_error: true };
    const entries: unknown[] = text.startsWith("[")
      ? [this.json(column)].flat()
      : /^\{.*\}$/s.test(text)
        ? parse(text.slice(1, -1), { ...array, relax_column_count: true }).flat()
        : text.split(separator);
    const named = (entry: unknown): Cells =>
      new Cells(toRow({ [column]: entry }, column), this.notes);
    return entries.map((entry) => named(entry).text(column, most)).filter(Boolean);
  }
}
