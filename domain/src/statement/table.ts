import { findReferences } from "../values/reference.ts";
import { quoted, unreadable } from "../values/saved-file.ts";
import { decimalMarkOf, isBlank, readCents } from "./amounts.ts";
import { balanceMoves, type Figures } from "./balances.ts";
import { dateReader } from "../values/written-dates.ts";
import { directionReader } from "./directions.ts";
import type { Layout } from "./layout.ts";
import { type Credit, describe, EXPORT_AGAIN, type Row } from "./statement.ts";

interface Entry extends Figures {
  row: Row;
  date: string;
  /** Its own amount cell is blank. */
  isBlank: boolean;
  /** Its cells that could say that a positive amount went out. */
  unclear: string[];
}

const BALANCE_LINE =
  /^(?:(?:open|opening|close|closing) balance|(?:balance )?(?:brought|carried) forward|(?:opening|begin|sluiting|eind)s? ?saldo|(?:saldo )?oorge(?:bring|dra))\W*$/i;
const SUMMARY = /^(?:(?:sub|grand)\W?)?tota+ls?\b|^sum\b|\bbalance\b|saldo\b|^(?:open|close)$/i;
/** Nedbank's lines that never have an amount. */
const NOTICE = /^(?:provisional statement|vat\b[^a-z]*(?:r[^a-z]*)?)$/i;
const CREDIT_MARK = /\d ?[ck][rt]$/i;

const refusal = ({ line }: Row, problem: string): Error =>
  unreadable(`Line ${line} ${problem} ${EXPORT_AGAIN}`);

/** An unquoted separator pushes cells along. Only in a description that comes last is it harmless. */
function checkWidth(row: Row, { width, texts }: Layout): void {
  if (width === undefined || row.cells.findLastIndex(Boolean) < width) return;
  if (texts.includes(width - 1) && !/^-?\d+$/.test(row.cells[width - 1] ?? "")) return;
  throw refusal(row, "has more cells than there are headings, so its amount is not certain.");
}

function textOf({ cells }: Row, { texts, width = Infinity }: Layout): string {
  const described = texts.map((column) =>
    column === width - 1 ? cells.slice(column).filter(Boolean).join(", ") : (cells[column] ?? ""),
  );
  const elsewhere = cells.filter(
    (cell, at) => !texts.includes(at) && findReferences(cell).length > 0,
  );
  return describe([...described, ...elsewhere]);
}

/** A line with money and no date is refused, unless it is a title or a sum. */
function checkUndated(row: Row, layout: Layout, tableHasBegun: boolean): void {
  const date = row.cells[layout.dates[0] ?? 0] ?? "";
  const cents = readCents(row.cells[layout.amount] ?? "", ".") ?? 0;
  const hasFigures = /[1-9]/.test(date);
  if (cents <= 0 || (!hasFigures && (!tableHasBegun || !textOf(row, layout)))) return;
  const isSummary = row.cells.some((cell) => SUMMARY.test(cell));
  if (isSummary && findReferences(row.cells.join(" ")).length === 0) return;
  throw refusal(
    row,
    date ? `has ${quoted(date)} where a date should be.` : "has an amount but no date.",
  );
}

function readEntries(layout: Layout): Entry[] {
  const { body, dates, amount, outs, fees, isMoneyIn, balance } = layout;
  const cell = (row: Row, column = -1): string => row.cells[column] ?? "";
  const dateCell = (row: Row): string => dates.map((at) => cell(row, at)).find(Boolean) ?? "";
  const readDate = dateReader(body.map(dateCell), EXPORT_AGAIN);
  const amounts = body.map((row) => cell(row, amount));
  const mark = decimalMarkOf([...amounts, ...body.map((row) => cell(row, balance))]);
  const firstFigure = (row: Row, columns: number[]): number =>
    Math.abs(columns.map((at) => readCents(cell(row, at), mark)).find(Boolean) ?? 0);

  const marksDebits = body.some(
    (row) => readDate(dateCell(row)) && (readCents(cell(row, amount), mark) ?? 0) < 0,
  );
  // Where credits say "Cr" and nothing has a minus, a bare figure is a debit.
  const bareIsDebit = !marksDebits && amounts.some((text) => CREDIT_MARK.test(text));
  const directionOf = directionReader(layout, isMoneyIn || marksDebits || bareIsDebit);

  function ownCents(row: Row): number | null {
    const text = cell(row, amount);
    if (isBlank(text)) return null;
    const cents = readCents(text, mark);
    if (cents !== null) return cents;
    const twoWays = readCents(text, ".") ?? readCents(text, ",");
    const problem =
      twoWays === null ? "is not an amount in rand" : "could be thousands or decimals";
    throw refusal(row, `has the amount ${quoted(text)}, which ${problem}.`);
  }

  function signedCents(row: Row): Pick<Entry, "cents" | "unclear"> {
    const cents = ownCents(row);
    if (!cents) return { cents: -firstFigure(row, [...outs, ...fees]) || cents, unclear: [] };
    const isDebit =
      cents < 0 ||
      (bareIsDebit && !CREDIT_MARK.test(cell(row, amount))) ||
      (!isMoneyIn && firstFigure(row, outs) > 0);
    const direction = isDebit ? "out" : directionOf(row);
    if (direction === "out") return { cents: -Math.abs(cents), unclear: [] };
    return { cents, unclear: direction === "in" ? [] : direction.unclear };
  }

  const entries: Entry[] = [];
  for (const row of body) {
    const date = readDate(dateCell(row));
    if (!date) {
      checkUndated(row, layout, layout.width !== undefined || entries.length > 0);
      continue;
    }
    checkWidth(row, layout);
    const isBalance = layout.texts.some((at) => BALANCE_LINE.test(cell(row, at)));
    entries.push({
      row,
      date,
      ...(isBalance ? { cents: 0, unclear: [] } : signedCents(row)),
      isBlank: !isBalance && isBlank(cell(row, amount)),
      balance: readCents(cell(row, balance), mark),
    });
  }
  return entries;
}

/** A line without an amount is refused, unless something shows that no money came in with it. */
function checkBlank({ row, cents }: Entry, layout: Layout, move: number | null): void {
  if (move !== null && move > 0) throw refusal(row, "has no amount, though the balance goes up.");
  if (cents !== null) return;
  const text = textOf(row, layout);
  if (findReferences(text).length > 0)
    throw refusal(row, "has an order's reference but no amount.");
  // A summary has its figure beside it. A payer may write "balance" too.
  const isAside = isBlank(row.cells[layout.balance ?? -1] ?? "") ? !text : SUMMARY.test(text);
  if (move !== null || isAside || NOTICE.test(text)) return;
  throw refusal(row, "has no amount, so it may be a payment that would be missed.");
}

/** The credits of a table, checked against its running balance where that adds up. */
export function tableCredits(layout: Layout): Credit[] {
  const entries = readEntries(layout);
  const { moves, agreeing } = balanceMoves(entries);
  const addsUp = agreeing >= Math.max(2, entries.filter(({ cents }) => cents).length / 2);
  const showsDebits = layout.isMoneyIn || entries.some(({ cents }) => (cents ?? 0) < 0);
  // Once the balance has gone up beside a word, that word does not mean money out.
  const cleared = new Set(
    entries.flatMap(({ cents, unclear }, at) => (addsUp && moves[at] === cents ? unclear : [])),
  );

  return entries.flatMap((entry, at) => {
    const { row, date, cents } = entry;
    const move = addsUp ? (moves[at] ?? null) : null;
    if (entry.isBlank) checkBlank(entry, layout, moves[at] === 0 ? 0 : move);
    if (cents === null || cents <= 0) return [];
    if ((showsDebits ? move : moves[at]) === -cents)
      throw refusal(row, "shows money coming in, but the balance goes down by it.");
    const unclear = entry.unclear.find((cell) => !cleared.has(cell));
    if (unclear) {
      throw unreadable(
        `Line ${row.line} has ${unclear}, so it is not clear whether the money came in or went out. Export it as OFX, or write In or Out in that column.`,
      );
    }
    return { date, cents, text: textOf(row, layout), ...(move === 0 && { balance_unmoved: true }) };
  });
}
