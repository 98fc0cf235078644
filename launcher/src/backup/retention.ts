import { DAY_MS } from "../../../domain/src/values/calendar.ts";

export type Occasion = "manual" | "nightly" | "before-migration";

/** Kept whatever their age, so that a shop that was off for a month keeps more than one. */
const ALWAYS_KEPT = 3;

const AUTOMATIC =
  /^lbl-shop-(\w+)-([\d-]{10}T\d\d)(\d\d)(\d\d)Z-(?:nightly|before-migration)\.tar\.gz$/;

/** Sorts by time, and has no colon, which some disks refuse. */
export function archiveName(mode: string, now: Date, occasion: Occasion): string {
  const time = now.toISOString().replace(/:|\.\d+/g, "");
  return `lbl-shop-${mode}-${time}-${occasion}.tar.gz`;
}

/** Only what a shop in this mode made by itself: never a manual backup, or anyone else's file. */
export function expiredArchives(names: string[], mode: string, days: number, now: Date): string[] {
  return names
    .toSorted()
    .flatMap((name) => {
      const [, madeIn, hour, minute, second] = AUTOMATIC.exec(name) ?? [];
      return madeIn === mode ? { name, time: Date.parse(`${hour}:${minute}:${second}Z`) } : [];
    })
    .slice(0, -ALWAYS_KEPT)
    .filter(({ time }) => now.getTime() - time > days * DAY_MS)
    .map(({ name }) => name);
}
