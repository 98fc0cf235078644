import type { OrderLine } from "../order/order.ts";
import { addBusinessDays, localDate } from "../values/calendar.ts";
import { jobsOf } from "./jobs.ts";
import { type Making, USUAL_MAKING } from "./making.ts";

/** Stands in for a printing time that the owner has not given. */
const USUAL_MINUTES = 60;

/** Further ahead a date would be a guess, and counting out the days is not free. */
const LONGEST_QUEUE_DAYS = 60;

/** What an order asks of the workshop. */
export interface Work {
  lead_days: number;
  minutes: number;
}

/** An order leaves in one parcel, so its slowest part sets the lead time. */
export function workOf(parts: { making: Making | undefined; units: number }[]): Work {
  const work = { lead_days: 0, minutes: 0 };
  for (const { making = USUAL_MAKING, units } of parts) {
    work.lead_days = Math.max(work.lead_days, making.lead_days);
    work.minutes += units * (making.minutes ?? USUAL_MINUTES);
  }
  return work;
}

export function workLeft(lines: OrderLine[]): Work {
  return workOf(
    lines.flatMap((line) =>
      jobsOf(line).map(({ units, done }) => ({ making: line.making, units: units - done })),
    ),
  );
}

export function dueDate(paidAt: Date, leadDays: number): string {
  return localDate(addBusinessDays(paidAt, leadDays));
}

interface Outlook {
  now: Date;
  due: string;
  /** The order's own printing, and all that comes before it. */
  minutes: number;
  hoursPerDay: number;
}

/** The due date, unless the printers need longer. Never before the next business day. */
export function expectedDispatch({ now, due, minutes, hoursPerDay }: Outlook): string {
  const days = Math.ceil(minutes / 60 / hoursPerDay);
  const printed = dueDate(now, Math.max(1, Math.min(days, LONGEST_QUEUE_DAYS)));
  return printed > due ? printed : due;
}
