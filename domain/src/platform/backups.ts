import { z } from "zod";
import { DAY_MS, formatDateTime, HOUR_MS, localDate } from "../values/calendar.ts";

/** The group of stored settings in which the launcher tells the backend how backups are going. */
export const BACKUPS_GROUP = "backups";

export const backupRecordSchema = z.object({
  /** When the shop first looked whether a backup was due. */
  since: z.iso.datetime().optional(),
  made_at: z.iso.datetime().optional(),
  /** Of the last try, if it failed. */
  failure: z.object({ at: z.iso.datetime(), reason: z.string() }).nullish(),
});

export type BackupRecord = z.infer<typeof backupRecordSchema>;

const NIGHTLY_AT = "02:00:00+02:00";
const OVERDUE_MS = 2 * DAY_MS;

/** A night that was missed is made up for, and a failure is tried again every hour. */
export function isBackupDue({ since, made_at, failure }: BackupRecord, now: Date): boolean {
  if (failure) return now.getTime() - Date.parse(failure.at) >= HOUR_MS;
  const today = Date.parse(`${localDate(now)}T${NIGHTLY_AT}`);
  const lastNight = today <= now.getTime() ? today : today - DAY_MS;
  const last = made_at ?? since;
  return last !== undefined && Date.parse(last) < lastNight;
}

/** What the owner must be told, if anything. Silence counts too: the worker may not be running. */
export function backupTrouble({ since, made_at, failure }: BackupRecord, now: Date): string | null {
  const lastGood = made_at
    ? `The last good one is from ${formatDateTime(made_at)}.`
    : "There is no good one yet.";
  if (failure) {
    return `The backup of ${formatDateTime(failure.at)} failed. ${failure.reason} ${lastGood}`;
  }
  const last = made_at ?? since;
  const isOverdue = last !== undefined && now.getTime() - Date.parse(last) > OVERDUE_MS;
  return isOverdue ? `No backup has been made for over two days. ${lastGood}` : null;
}
