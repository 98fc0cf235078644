import { formatDateTime } from "../values/calendar.ts";
import { invalidField } from "../values/shop-error.ts";
import type { Sale } from "./schemas.ts";

type Time = Date | string | null | undefined;

export interface Dates {
  starts_at?: Time;
  ends_at?: Time;
}

export type Period = Pick<Sale, "starts_at" | "ends_at" | "standing">;

export function periodOf(dates: Dates, now: Date): Period {
  const [starts_at = null, ends_at = null] = [dates.starts_at, dates.ends_at].map((time) =>
    time ? new Date(time).toISOString() : null,
  );
  const isWaiting = starts_at !== null && starts_at > now.toISOString();
  const isOver = ends_at !== null && ends_at < now.toISOString();
  return { starts_at, ends_at, standing: isOver ? "ended" : isWaiting ? "waiting" : "running" };
}

/** An end in the past is a slip in something new, and a way to end something old. */
export function checkPeriod(dates: Dates, isNew: boolean, now: Date): void {
  const { starts_at, ends_at, standing } = periodOf(dates, now);
  if (starts_at && ends_at && ends_at <= starts_at)
    throw invalidField("ends_at", "It must end after it starts.");
  if (isNew && standing === "ended") throw invalidField("ends_at", "That is in the past.");
}

export function describePeriod({ starts_at, ends_at }: Period): string {
  return [
    starts_at && `from ${formatDateTime(starts_at)}`,
    ends_at && `until ${formatDateTime(ends_at)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
