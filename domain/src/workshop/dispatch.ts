import { type NewLine, partsToPrint } from "../line/line.ts";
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

/** An order that the shelf can fill. It does not wait behind the queue. */
export const NO_WORK: Work = { lead_days: 0, minutes: 0 };

function minutesOf(parts: Pick<Part, "units" | "minutes">[]): number {
  return parts.reduce((sum, { units, minutes }) => sum + units * (minutes ?? USUAL_MINUTES), 0);
}

/** An order leaves in one parcel, so its slowest line sets the lead time. The shelf needs none. */
function leadDays(lines: NewLine[]): number {
  const printed = lines.filter((line) => partsToPrint(line).some(({ units }) => units > 0));
  return Math.max(0, ...printed.map(({ making }) => making?.lead_days ?? 0));
}

export function workOfOne(making: Making): Work {
  const parts = making.parts?.length ? making.parts : [{ ...making, units: 1 }];
  return { lead_days: making.lead_days, minutes: minutesOf(parts) };
}

export function workOf(lines: NewLine[]): Work {
  const minutes = minutesOf(lines.flatMap(partsToPrint));
  return minutes > 0 ? { lead_days: leadDays(lines), minutes } : NO_WORK;
}

export function workLeft({ lines, jobs }: Order): Work {
  if (jobs.length === 0) return NO_WORK;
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
