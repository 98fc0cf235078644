import { findReferences } from "../reference.ts";
import { decimalMarkOf, isBlank, readCents } from "./amounts.ts";
import { balanceMoves, type Figures } from "./balances.ts";
import { dateReader } from "./dates.ts";
import type { Layout } from "./layout.ts";
import { type Credit, describe, EXPORT_AGAIN, quoted, type Row, unreadable } from "./statement.ts";

interface Entry extends Figures {
  row: Row;
  date: string;
}

const BALANCE_LINE =
  /^(?:(?:open|opening|close|closing) balance|(?:balance )?(?:brought|carried) forward)\W*$/i;
const SUMMARY = /^(?:(?:sub|grand)\W?)?tota+ls?\b|^sum\b|\bbalance\b|^(?:open|close)$/i;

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
  const { body, dates, amount, outgoings, side, balance } = layout;
  const cell = (row: Row, column = -1): string => row.cells[column] ?? "";
  const dateCell = (row: Row): string => dates.map((at) => cell(row, at)).find(Boolean) ?? "";
  const readDate = dateReader(body.map(dateCell));
  const amounts = body.map((row) => cell(row, amount));
  const mark = decimalMarkOf([...amounts, ...body.map((row) => cell(row, balance))]);
  // Where credits say "Cr" and nothing has a minus, a bare figure is a debit.
  const bareIsDebit =
    amounts.some((text) => /\d ?cr$/i.test(text)) &&
    !amounts.some((text) => /-|d[rt]$/i.test(text));

  function signedCents(row: Row): number | null {
    const text = cell(row, amount);
    const cents = isBlank(text) ? null : readCents(text, mark);
    if (cents === null && !isBlank(text)) {
      const twoWays = readCents(text, ".") ?? readCents(text, ",");
      const problem =
        twoWays === null ? "is not an amount in rand" : "could be thousands or decimals";
      throw refusal(row, `has the amount ${quoted(text)}, which ${problem}.`);
    }
    if (cents) {
      const isDebit = /^d/i.test(cell(row, side)) || (bareIsDebit && !/cr$/i.test(text));
      return isDebit ? -Math.abs(cents) : cents;
    }
    const spent = outgoings.map((at) => readCents(cell(row, at), mark)).find(Boolean);
    return spent ? -Math.abs(spent) : cents;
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
    const cents = isBalance ? 0 : signedCents(row);
    entries.push({ row, date, cents, balance: readCents(cell(row, balance), mark) });
  }
  return entries;
}

/** The credits of a table, checked against its running balance where that adds up. */
export function tableCredits(layout: Layout): Credit[] {
  const entries = readEntries(layout);
  const { moves, agreeing } = balanceMoves(entries);
  const addsUp = agreeing >= Math.max(2, entries.filter(({ cents }) => cents).length / 2);

  return entries.flatMap(({ row, date, cents }, at) => {
    const move = addsUp ? (moves[at] ?? null) : null;
    if (cents === null && move !== null && move > 0) {
      throw refusal(row, "has no amount, though the balance goes up.");
    }
    if (cents === null && findReferences(textOf(row, layout)).length > 0) {
      throw refusal(row, "has an order's reference but no amount.");
    }
    if (cents === null || cents <= 0) return [];
    if (move === -cents)
      throw refusal(row, "shows money coming in, but the balance goes down by it.");
    return { date, cents, text: textOf(row, layout), ...(move === 0 && { balance_unmoved: true }) };
  });
}
