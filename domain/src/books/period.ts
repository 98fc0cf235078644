import { DAY_MS, startOfDay } from "../values/calendar.ts";
import type { Span } from "./cash-book.ts";
import type { Period } from "./schemas.ts";

export function spanOf({ from, to }: Period): Span {
  return {
    start: startOfDay(from).toISOString(),
    end: new Date(startOfDay(to).getTime() + DAY_MS).toISOString(),
  };
}

/** The month that holds `date`, or the one `shift` months from it. */
export function monthOf(date: string, shift = 0): Period {
  const [year = 0, month = 0] = date.split("-").map(Number);
  const day = (months: number, dayOfMonth: number): string =>
    new Date(Date.UTC(year, month - 1 + months, dayOfMonth)).toISOString().slice(0, 10);
  return { from: day(shift, 1), to: day(shift + 1, 0) };
}
