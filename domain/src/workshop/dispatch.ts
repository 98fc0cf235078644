import { type NewLine, partsOf } from "../line/line.ts";
import type { Making, Part } from "../line/making.ts";
import type { Order } from "../order/order.ts";
import { addBusinessDays, localDate } from "../values/calendar.ts";
import { unitsLeft } from "./jobs.ts";

/** Stands in for a printing time that the owner has not given. */
const USUAL_MINUTES = 60;

/** Further ahead a date would be a guess, and counting out the days is not free. */
const LONGEST_QUEUE_DAYS = 60;

/** What an order asks of the workshop. */
export interface Work {
  lead_days: number;
  minutes: number;
}

function minutesOf(parts: Pick<Part, "units" | "minutes">[]): number {
  return parts.reduce((sum, { units, minutes }) => sum + units * (minutes ?? USUAL_MINUTES), 0);
}

/** An order leaves in one parcel, so its slowest line sets the lead time. */
function leadDays(lines: NewLine[]): number {
  return Math.max(0, ...lines.map(({ making }) => making?.lead_days ?? 0));
}

export function workOfOne(making: Making): Work {
  const parts = making.parts?.length ? making.parts : [{ ...making, units: 1 }];
  return { lead_days: making.lead_days, minutes: minutesOf(parts) };
}

export function workOf(lines: NewLine[]): Work {
  return { lead_days: leadDays(lines), minutes: minutesOf(lines.flatMap(partsOf)) };
}

export function workLeft({ lines, jobs }: Order): Work {
  const left = jobs.map((job) => ({ ...job, units: unitsLeft(job) }));
  return { lead_days: leadDays(lines), minutes: minutesOf(left) };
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
