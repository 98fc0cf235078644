import { z } from "zod";
import { DAY_MS, formatDateTime, HOUR_MS, localDate } from "../values/calendar.ts";

/** The group of stored settings in which the launcher tells the backend how backups are going. */
export const BACKUPS_GROUP = "backups";

/** Making a backup, copying it off-site and checking it are each recorded in this way. */
const progress = z.object({
  /** From when the work has been waited for. */
  since: z.iso.datetime().optional(),
  /** The time of the last backup for which it succeeded. */
  made_at: z.iso.datetime().optional(),
  /** Of the last try, if it failed. */
  failure: z.object({ at: z.iso.datetime(), reason: z.string() }).nullish(),
});

const findingsSchema = z.object({
  off_site: z.boolean().describe("It was fetched from the bucket and decrypted"),
  files: z.int(),
  orders: z
    .int()
    .nullable()
    .describe("Null if it was only read through, as no scratch database may be made"),
});

export const backupRecordSchema = progress.extend({
  /** The last backup's file, in the BACKUP_DIR of the machine that made it. */
  name: z.string().optional(),
  /** Tells this shop's copies from another's in one bucket. A restored shop keeps it. */
  shop_id: z.string().optional(),
  /** There while the shop has a bucket for copies. */
  copy: progress.nullish(),
  check: progress.extend({ found: findingsSchema.optional() }).optional(),
});

type Progress = z.infer<typeof progress>;
export type Findings = z.infer<typeof findingsSchema>;
export type BackupRecord = z.infer<typeof backupRecordSchema>;

const NIGHTLY_AT = "02:00:00+02:00";
const OVERDUE_MS = 2 * DAY_MS;
/** Short of seven days, so that the check keeps to one night of the week. */
const CHECK_AFTER_MS = 6.5 * DAY_MS;

const ageOf = (time: string, now: Date): number => now.getTime() - Date.parse(time);

/** A night that was missed is made up for, and a failure is tried again every hour. */
export function isBackupDue({ since, made_at, failure }: BackupRecord, now: Date): boolean {
  if (failure) return ageOf(failure.at, now) >= HOUR_MS;
  const today = Date.parse(`${localDate(now)}T${NIGHTLY_AT}`);
  const lastNight = today <= now.getTime() ? today : today - DAY_MS;
  const last = made_at ?? since;
  return last !== undefined && Date.parse(last) < lastNight;
}

/** Whether the last backup has still to go off-site. A failure is tried again every hour. */
export function isCopyDue({ made_at, copy }: BackupRecord, now: Date): boolean {
  if (!copy || !made_at) return false;
  return copy.failure ? ageOf(copy.failure.at, now) >= HOUR_MS : copy.made_at !== made_at;
}

/** Whether tonight's backup is to be checked. After a failure, every night's is. */
export function isCheckDue({ check }: BackupRecord, now: Date): boolean {
  if (!check?.made_at || check.failure || check.since) return true;
  return ageOf(check.made_at, now) >= CHECK_AFTER_MS;
}

const troubleSchema = z.object({
  step: z.enum(["backup", "copy", "check"]),
  title: z.string(),
  detail: z.string(),
});

export type BackupTrouble = z.infer<typeof troubleSchema>;

const WORDS: Record<BackupTrouble["step"], { title: string; noun: string; overdue: string }> = {
  backup: {
    title: "The shop is not being backed up.",
    noun: "backup",
    overdue: "No backup has been made for over two days.",
  },
  copy: {
    title: "Backups are not leaving the server.",
    noun: "off-site copy",
    overdue: "No off-site copy has been made for over two days.",
  },
  check: {
    title: "The backups may not restore.",
    noun: "check",
    overdue: "The weekly check has been cut short for over two days.",
  },
};

/** Silence counts too: the worker may not be running, or may be killed at each try. */
function troubleWith(
  step: BackupTrouble["step"],
  { made_at, failure }: Progress,
  silentSince: string | undefined,
  now: Date,
): BackupTrouble[] {
  const { title, noun, overdue } = WORDS[step];
  const isOverdue = silentSince !== undefined && ageOf(silentSince, now) > OVERDUE_MS;
  if (!failure && !isOverdue) return [];
  const what = failure
    ? `The ${noun} of ${formatDateTime(failure.at)} failed. ${failure.reason}`
    : overdue;
  const lastGood = made_at
    ? `The last good one is from ${formatDateTime(made_at)}.`
    : "There is no good one yet.";
  return [{ step, title, detail: `${what} ${lastGood}` }];
}

/** What the owner must be told, the gravest first. */
export function backupTroubles(record: BackupRecord, now: Date): BackupTrouble[] {
  const { copy, check } = record;
  const own = troubleWith("backup", record, record.made_at ?? record.since, now);
  // With no backups, it is no news that nothing is copied or checked.
  const unlessStopped = (time?: string): string | undefined => (own[0] ? undefined : time);
  return [
    ...own,
    ...troubleWith("copy", copy ?? {}, unlessStopped(copy?.made_at ?? copy?.since), now),
    ...troubleWith("check", check ?? {}, unlessStopped(check?.since), now),
  ];
}

/** Each time is that of the backup itself. */
export const backupStateSchema = z.object({
  made_at: z.iso.datetime().nullable(),
  copy: z
    .object({ made_at: z.iso.datetime().nullable() })
    .nullable()
    .describe("The last off-site copy. Null if no bucket is set for them"),
  check: findingsSchema
    .extend({ made_at: z.iso.datetime() })
    .nullable()
    .describe("The last weekly check that passed"),
  troubles: z.array(troubleSchema),
});

export type BackupState = z.infer<typeof backupStateSchema>;

export function backupState(record: BackupRecord, now: Date): BackupState {
  const { made_at = null, copy, check } = record;
  return {
    made_at,
    copy: copy ? { made_at: copy.made_at ?? null } : null,
    check: check?.made_at && check.found ? { ...check.found, made_at: check.made_at } : null,
    troubles: backupTroubles(record, now),
  };
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export function describeCheck(check: NonNullable<BackupState["check"]>): string {
  const { made_at, off_site, orders, files } = check;
  const what = `The ${off_site ? "off-site copy" : "backup"} of ${formatDateTime(made_at)}`;
  return orders === null
    ? `${what} is whole. It was not restored, as the database's user may not create a scratch database.`
    : `${what} was restored as a test, with ${counted(orders, "order")} and ${counted(files, "file")}.`;
}
