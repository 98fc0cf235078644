import { DAY_MS } from "../../../domain/src/values/calendar.ts";

export type Occasion = "manual" | "nightly" | "before-migration";

/** Kept whatever their age, so that a shop that was off for a month keeps more than one. */
const ALWAYS_KEPT = 3;

const NAME =
  /^lbl-shop-(\w+)-([\d-]{10}T\d\d)(\d\d)(\d\d)Z-(manual|nightly|before-migration)\.tar\.gz$/;

/** Sorts by time, and has no colon, which some disks refuse. */
export function archiveName(mode: string, now: Date, occasion: Occasion): string {
  const time = now.toISOString().replace(/:|\.\d+/g, "");
  return `lbl-shop-${mode}-${time}-${occasion}.tar.gz`;
}

/** Null for a name that the shop would not have given. */
export function readArchiveName(
  name: string,
): { mode: string; time: number; isManual: boolean } | null {
  const [, mode, hour, minute, second, occasion] = NAME.exec(name) ?? [];
  const time = Date.parse(`${hour}:${minute}:${second}Z`);
  return mode && time ? { mode, time, isManual: occasion === "manual" } : null;
}

export function expired<T extends { time: number }>(backups: T[], days: number, now: Date): T[] {
  return backups
    .toSorted((one, other) => one.time - other.time)
    .slice(0, -ALWAYS_KEPT)
    .filter(({ time }) => now.getTime() - time > days * DAY_MS);
}

/** Only what a shop in this mode made by itself: never a manual backup, or anyone else's file. */
export function expiredArchives(names: string[], mode: string, days: number, now: Date): string[] {
  const automatic = names.flatMap((name) => {
    const archive = readArchiveName(name);
    return archive?.mode === mode && !archive.isManual ? { name, time: archive.time } : [];
  });
  return expired(automatic, days, now).map(({ name }) => name);
}
