import { DAY_MS } from "../values/calendar.ts";
import { Cells } from "../values/cells.ts";
import type { TableRow } from "../values/csv.ts";
import { isShopError } from "../values/shop-error.ts";
import { dateReader } from "../values/written-dates.ts";
import { EXPORT_AGAIN } from "./report.ts";

const CLOCK =
  /[T ](\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?([AP]M)? ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/i;
/** A spreadsheet's count of days has the time as its fraction. */
const DAY_FRACTION = /^\d{5}[.,](\d+)$/;

function sinceMidnight(cell: string): number | null {
  const fraction = DAY_FRACTION.exec(cell)?.[1];
  if (fraction) return Math.round((Number(`0.${fraction}`) * DAY_MS) / 1000) * 1000;
  const clock = CLOCK.exec(cell);
  if (!clock) return cell.includes(":") ? null : 0;
  const [, hour, minute, second = 0, part = "", half, sign = "+", zone = 0, zoneMinutes = 0] =
    clock;
  const hours = half ? (Number(hour) % 12) + (/^p/i.test(half) ? 12 : 0) : Number(hour);
  if (hours > 23 || Number(minute) > 59) return null;
  const offset = Number(`${sign}1`) * (Number(zone) * 60 + Number(zoneMinutes));
  const seconds = (hours * 60 + Number(minute) - offset) * 60 + Number(second);
  return seconds * 1000 + Number(part.slice(1, 4).padEnd(3, "0"));
}

export type TimeReader = (cell: string) => { time: string } | { fault: string };

function datesOf(column: string[]): ReturnType<typeof dateReader> | string {
  try {
    return dateReader(column, EXPORT_AGAIN);
  } catch (error) {
    if (isShopError(error)) return error.message;
    throw error;
  }
}

/**
 * Only a whole column shows whether the day or the month comes first. A time without a zone is in
 * UTC, as the old site's database keeps it.
 */
export function timeReader(rows: TableRow[], column: string): TimeReader {
  const dateOf = datesOf(rows.flatMap((row) => (row.damage ? [] : new Cells(row).text(column))));
  return (cell) => {
    if (typeof dateOf === "string") return { fault: `is unclear. ${dateOf}` };
    const [date, time] = [dateOf(cell), sinceMidnight(cell)];
    if (!date || time === null) return { fault: `is not a date and time. ${EXPORT_AGAIN}` };
    return { time: new Date(Date.parse(date) + time).toISOString() };
  };
}
