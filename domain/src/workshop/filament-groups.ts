import type { FilamentGroup, QueueJob } from "./schemas.ts";

function toGroup(jobs: [QueueJob, ...QueueJob[]]): FilamentGroup {
  const [{ color, material }] = jobs;
  const open = jobs.filter(({ done, units }) => done < units);
  const total = (each: (job: QueueJob) => number | null): number =>
    open.reduce((sum, job) => sum + (job.units - job.done) * (each(job) ?? 0), 0);
  return {
    color,
    material,
    due: open[0]?.due ?? null,
    units: total(() => 1),
    grams: total((job) => job.grams),
    minutes: total((job) => job.minutes),
    all_grams_known: open.every((job) => job.grams !== null),
    all_minutes_known: open.every((job) => job.minutes !== null),
    jobs,
  };
}

/**
 * One group for each spool, so that each is loaded once. The most urgent comes first, and among
 * equally urgent ones a material stays together. Takes the jobs earliest due first.
 */
export function groupByFilament(jobs: QueueJob[]): FilamentGroup[] {
  const spools = new Map<string, [QueueJob, ...QueueJob[]]>();
  for (const job of jobs) {
    const spool = `${job.color ?? ""}|${job.material}`;
    const others = spools.get(spool);
    if (others) others.push(job);
    else spools.set(spool, [job]);
  }
  const rank = ({ due, material, color }: FilamentGroup): string =>
    `${due ?? "9999"} ${material} ${color ?? ""}`;
  return [...spools.values()].map(toGroup).sort((a, b) => rank(a).localeCompare(rank(b)));
}
