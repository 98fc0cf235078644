import { MONTHS } from "@lbl/domain/values/day-name";
import type { ReactNode } from "react";

/** South Africa keeps UTC+2 all year. */
const OFFSET_MS = 2 * 3_600_000;

/** `25 Dec 2026, 08:05` in the shop's time. Not by Intl, whose wording differs between server and browser. */
export function DateTime({ iso, isDay }: { iso: string; isDay?: boolean }): ReactNode {
  const local = new Date(Date.parse(iso) + OFFSET_MS);
  if (Number.isNaN(local.getTime())) return "Invalid date";
  const day = [local.getUTCDate(), MONTHS[local.getUTCMonth()], local.getUTCFullYear()].join(" ");
  return <time dateTime={iso}>{isDay ? day : `${day}, ${local.toISOString().slice(11, 16)}`}</time>;
}
