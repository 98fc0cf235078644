import type { PaletteColor } from "../values/palette.ts";
import { spoolKey, spoolOf } from "./filament.ts";
import type { CountedFilament, FilamentGroup, QueueJob } from "./schemas.ts";

export function gramsShort({ grams, queued_grams }: CountedFilament): number {
  return Math.max(0, Math.ceil(queued_grams - grams));
}

function toGroup(
  spool: Pick<FilamentGroup, "material" | "color">,
  jobs: QueueJob[],
  counted?: CountedFilament,
): FilamentGroup {
  const open = jobs.filter(({ done, units }) => done < units);
  const total = (each: (job: QueueJob) => number | null): number =>
    open.reduce((sum, job) => sum + (job.units - job.done) * (each(job) ?? 0), 0);
  return {
    ...spool,
    due: open[0]?.due ?? null,
    units: total(() => 1),
    grams: total((job) => job.grams),
    minutes: total((job) => job.minutes),
    grams_on_hand: counted?.grams ?? null,
    grams_short: counted ? gramsShort(counted) : 0,
    all_grams_known: open.every((job) => job.grams !== null),
    all_minutes_known: open.every((job) => job.minutes !== null),
    jobs,
  };
}

/**
 * One group for each spool, so that each is loaded once. The most urgent comes first, and among
 * equally urgent ones a material stays together. Takes the jobs earliest due first.
 */
export function groupByFilament(
  jobs: QueueJob[],
  palette: PaletteColor[] = [],
  filament: CountedFilament[] = [],
): FilamentGroup[] {
  const spools = Map.groupBy(jobs, (job) => spoolKey(spoolOf(job, palette)));
  const rank = ({ due, units, material, color }: FilamentGroup): string =>
    `${due ?? (units > 0 ? "9998" : "9999")} ${material} ${color ?? ""}`;
  return [...spools]
    .flatMap(([key, [first, ...others]]) => {
      const counted = filament.find((one) => spoolKey(one) === key);
      return first ? toGroup(spoolOf(first, palette), [first, ...others], counted) : [];
    })
    .sort((a, b) => rank(a).localeCompare(rank(b)));
}
