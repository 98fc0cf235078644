import { foldText } from "../values/folded-text.ts";
import { quoted } from "../values/saved-file.ts";
import { isBlank, readCents } from "./amounts.ts";
import { isWrittenDate } from "../values/written-dates.ts";
import { headingsOf } from "./headings.ts";
import { columnsOf, type Layout, SAMPLE_ROWS } from "./layout.ts";
import { isBarePayment, isSideHeading, type Side, sideReader } from "./sides.ts";
import type { Row } from "./statement.ts";

/** What a line's other columns make of its positive amount. `unclear` lists what was not understood. */
type Direction = Side | { unclear: string[] };

/** A column that holds no date, amount or balance. */
interface Column {
  at: number;
  name: string;
  /** A sample, without the empty ones. */
  cells: string[];
  read: (cell: string) => Side | undefined;
  /** Its heading says that it gives the direction. */
  isNamed: boolean;
  /** The sides that it shows, if it is named or most of its cells are one. */
  sides: Set<Side>;
  isDescription: boolean;
  /** Some of its cells say that money came in. */
  saysIn: boolean;
}

/** "Bank transaction type" is no bank's name, and what is under "Type" is a code even if a number. */
const KIND_HEADING =
  /(?<!account |rekening ?)(?:type|tipe|soort)|kind|entry|indicator|^(?:trans\w* ?)?[ck]ode$/i;
const HARMLESS_HEADING =
  /account|rekening|currency|geldeenheid|branch|number|nommer|customer|client|klient|notes?\b|nota|comment|remark|opmerking|\b(?:nr|no|id|time|tyd|bank|tak)\b/i;
const HARMLESS_CELL = /^(?:zar|hist|posted|cleared|completed?|processed|\d\d?:\d\d.*)$/i;
const LONGEST_CODE = 3;

function columnAt(at: number, sample: Row[], { names, texts, isMoneyIn }: Layout): Column {
  const name = names[at] ?? "";
  const cells = sample.flatMap((row) => row.cells[at] ?? []).filter(Boolean);
  const read = sideReader(name, cells);
  const sides = cells.flatMap((cell) => read(cell) ?? []);
  const isNamed = isSideHeading(foldText(name));
  const isMostlySides = !isMoneyIn && sides.length > cells.length / 2;
  // Without a heading to say so, a column of words may be a description or a type.
  const isDescription =
    texts.includes(at) &&
    (texts.length === 1 ||
      headingsOf([name])[0]?.role === "text" ||
      (sides.length === 0 && cells.some((cell) => cell.length > LONGEST_CODE)));
  const shown = new Set(isNamed || isMostlySides ? sides : []);
  return {
    at,
    name,
    cells,
    read,
    isNamed,
    sides: shown,
    isDescription,
    saysIn: sides.includes("in"),
  };
}

function otherColumns(layout: Layout): Column[] {
  const { body, names, dates, amount, outs, fees, balance } = layout;
  const sample = body.slice(0, SAMPLE_ROWS).filter(({ cells }) => /\d/.test(cells[amount] ?? ""));
  const isMoney = ({ at, cells }: Column): boolean =>
    [...outs, ...fees, balance].includes(at) &&
    cells.every((cell) => isBlank(cell) || /\d/.test(cell));
  return columnsOf([{ line: 0, cells: names }, ...sample])
    .filter((at) => ![...dates, amount].includes(at))
    .map((at) => columnAt(at, sample, layout))
    .filter((column) => !isMoney(column));
}

const cellOf = ({ cells }: Row, { at }: Column): string => cells[at] ?? "";

function sideOn(row: Row, column: Column): Side | undefined {
  const { read, sides, isNamed } = column;
  const cell = cellOf(row, column);
  const side = read(cell);
  if (side || !isBlank(cell) || sides.size !== 1) return side;
  // Some banks mark only one of the two.
  if (sides.has("out")) return "in";
  return isNamed ? "out" : undefined;
}

function couldSayOut(row: Row, column: Column): boolean {
  const { name, read, cells, saysIn, isDescription } = column;
  const cell = cellOf(row, column);
  if (saysIn && isBarePayment(cell)) return true;
  if (isDescription) return false;
  const side = read(cell);
  if (side) return side === "out";
  if (isBlank(cell) || HARMLESS_CELL.test(cell)) return false;
  if (KIND_HEADING.test(name)) return true;
  if (HARMLESS_HEADING.test(name)) return false;
  const cents = readCents(cell, ".");
  const isFlag = name !== "" && cells.every((one) => /^[01]$/.test(one));
  return cents === null ? !isWrittenDate(cell) : cents < 0 || isFlag;
}

function describeCell(row: Row, column: Column): string {
  const cell = cellOf(row, column);
  const place = column.name ? `under ${quoted(column.name)}` : `in column ${column.at + 1}`;
  return `${cell ? quoted(cell) : "nothing"} ${place}`;
}

/**
 * Gives the function that tells which way a line's positive amount went. Where the amounts are not
 * `signed`, any column that is not understood could be the one that says so.
 */
export function directionReader(layout: Layout, signed: boolean): (row: Row) => Direction {
  const columns = otherColumns(layout);
  const marking = columns.filter(({ isNamed, sides }) => isNamed || sides.size > 0);
  // A Dr or Cr after the balance is the balance's own, if something else speaks for the amount.
  const isOfBalance = ({ at, cells }: Column): boolean =>
    at - 1 === layout.balance &&
    (signed || marking.length > 1) &&
    cells.every((cell) => /^[cdk][rt]?$/i.test(cell));
  const deciding = marking.filter((column) => !isOfBalance(column));
  const mustSay = ({ isNamed, isDescription }: Column): boolean =>
    isNamed || (!signed && !isDescription);
  const isDecided =
    signed || deciding.some((one) => mustSay(one) && (one.isNamed || one.sides.has("out")));
  const unread = isDecided
    ? []
    : columns.filter((column) => !marking.includes(column) || column.isDescription);

  return (row) => {
    const speaking = deciding.filter((column) => !signed || cellOf(row, column));
    const said = speaking.map((column) => sideOn(row, column));
    if (said.includes("out") && !said.includes("in")) return "out";
    const unclear = [
      ...speaking.filter((column, at) => (said[at] ? said[at] === "out" : mustSay(column))),
      ...unread.filter((column) => couldSayOut(row, column)),
    ];
    return unclear.length > 0 ? { unclear: unclear.map((one) => describeCell(row, one)) } : "in";
  };
}
