import { easter } from "date-easter";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** South Africa is two hours ahead of UTC all year. */
const OFFSET_MS = 2 * HOUR_MS;

/** The South African date of a moment, as `YYYY-MM-DD`. */
export function localDate(clock: Date): string {
  return new Date(clock.getTime() + OFFSET_MS).toISOString().slice(0, 10);
}

/** `yyyy-MM-dd HH:mm`, in South African time. */
export function formatDateTime(timestamp: string): string {
  const time = Date.parse(timestamp);
  if (Number.isNaN(time)) return "Invalid date";
  return new Date(time + OFFSET_MS).toISOString().slice(0, 16).replace("T", " ");
}

// date-holidays has these too, but it is 13 MB, and costs each process 180 ms and 27 MB to load.
const FIXED_HOLIDAYS = new Set([
  "01-01", // New Year's Day
  "03-21", // Human Rights Day
  "04-27", // Freedom Day
  "05-01", // Workers' Day
  "06-16", // Youth Day
  "08-09", // National Women's Day
  "09-24", // Heritage Day
  "12-16", // Day of Reconciliation
  "12-25", // Christmas Day
  "12-26", // Day of Goodwill
]);

const isFixedHoliday = (midnight: number): boolean =>
  FIXED_HOLIDAYS.has(new Date(midnight).toISOString().slice(5, 10));

/** Follows the Public Holidays Act. Days proclaimed one at a time, such as elections, are not known. */
export function isBusinessDay(date: string): boolean {
  const midnight = Date.parse(date);
  const weekday = new Date(midnight).getUTCDay();
  if (weekday === 0 || weekday === 6 || isFixedHoliday(midnight)) return false;
  const followsSundayHoliday = weekday === 1 && isFixedHoliday(midnight - DAY_MS);
  const { year, month, day } = easter(new Date(midnight).getUTCFullYear());
  const sinceEaster = (midnight - Date.UTC(year, month - 1, day)) / DAY_MS;
  return !followsSundayHoliday && sinceEaster !== -2 && sinceEaster !== 1;
}

/** The same time of day, `days` business days on. */
export function addBusinessDays(clock: Date, days: number): Date {
  let result = clock;
  for (let left = days; left > 0;) {
    result = new Date(result.getTime() + DAY_MS);
    if (isBusinessDay(localDate(result))) left--;
  }
  return result;
}

/** The moment at which a South African date begins. */
export function startOfDay(date: string): Date {
  return new Date(Date.parse(date) - OFFSET_MS);
}
