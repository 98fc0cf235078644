import { z } from "zod";
import { type Line, partsToPrint } from "../line/line.ts";
import { partSchema } from "../line/making.ts";
import type { OrderStatus } from "../order/status.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";

/** An order that may be started is in the print queue while it has one of these. */
export const QUEUED_STATUSES: OrderStatus[] = ["pending", "confirmed", "started_printing"];

export const MARK_KINDS = ["started", "printed", "shelved", "failed", "undone"] as const;

/** One tap in the print queue. Marks are only ever added: `undone` takes back the one before it. */
export const markSchema = z.object({
  kind: z.enum(MARK_KINDS),
  units: z.int(),
  /** The change of status that it brought about. */
  entry_id: z.string().optional(),
});

/** A part that is to be printed, and how that has gone. */
export const jobSchema = partSchema.extend({
  id: z.string(),
  /** Null for a job that belongs to no order. */
  line_id: z.string().nullable(),
  marks: z.array(markSchema),
});

export type MarkKind = (typeof MARK_KINDS)[number];
export type Mark = z.infer<typeof markSchema>;
export type Job = z.infer<typeof jobSchema>;

/** What an edit takes off goes back on the shelf, and must not count again if the line is raised later. */
function shelvedAtMost(marks: Mark[], units: number): Mark[] {
  const live = liveMarks(marks);
  let left = units;
  return marks.map((mark) => {
    if (mark.kind !== "shelved" || !live.includes(mark)) return mark;
    const kept = Math.min(mark.units, left);
    left -= kept;
    return { ...mark, units: kept };
  });
}

/** `at` is the part's place among the line's. */
export const jobIdOf = ({ id }: Line, at: number): string => `${id}_${String(at).padStart(2, "0")}`;

/** One for each part that a line needs printed. Those among `begun` keep their marks. */
export function jobsFor(lines: Line[], begun: Job[] = []): Job[] {
  return lines.flatMap((line) =>
    partsToPrint(line).flatMap((part, at) => {
      const id = jobIdOf(line, at);
      const marks = begun.find((job) => job.id === id)?.marks ?? [];
      return part.units > 0
        ? { ...part, id, line_id: line.id, marks: shelvedAtMost(marks, part.units) }
        : [];
    }),
  );
}

export function jobsOfLine(jobs: Job[], { id }: Line): Job[] {
  return jobs.filter(({ line_id }) => line_id === id);
}

/** Oldest first, without those that were undone. */
export function liveMarks(marks: Mark[]): Mark[] {
  const live: Mark[] = [];
  for (const mark of marks) {
    if (mark.kind === "undone") live.pop();
    else live.push(mark);
  }
  return live;
}

export interface Progress {
  /** Printed, or taken from the shelf. */
  done: number;
  shelved: number;
  failed: number;
  started: boolean;
}

export function progressOf({ marks, units }: Job): Progress {
  const live = liveMarks(marks);
  const count = (kind: MarkKind): number =>
    live.reduce((sum, mark) => sum + (mark.kind === kind ? mark.units : 0), 0);
  return {
    // An edit may have lowered the units since.
    done: Math.min(units, count("printed") + count("shelved")),
    shelved: count("shelved"),
    failed: count("failed"),
    started: live.some(({ kind }) => kind !== "shelved"),
  };
}

export function unitsLeft(job: Job): number {
  return job.units - progressOf(job).done;
}

/**
 * The job with one more mark. A tap says how many marks its screen showed, so the same tap sent
 * twice, or made on two phones, gives back the job as it is.
 */
export function withTap<Tapped extends Job>(job: Tapped, mark: Mark, marksSeen: number): Tapped {
  const { kind, units } = mark;
  const counted = job.marks[marksSeen];
  if (counted?.kind === kind && counted.units === units) return job;
  const count = `${progressOf(job).done} of ${job.units} done`;
  if (marksSeen !== job.marks.length) {
    const message = `This job changed a moment ago, so nothing was counted. It stands at ${count}.`;
    throw new ShopError("not_allowed", message);
  }
  if (kind === "undone" && liveMarks(job.marks).length === 0)
    throw new ShopError("not_allowed", "There is nothing to undo.");
  if (kind !== "undone" && units > unitsLeft(job))
    throw invalidField("units", `Too many: it stands at ${count}.`);
  return { ...job, marks: [...job.marks, mark] };
}

/**
 * A tap names its job by line and colour, which two parts of one quote can share. So each such part
 * counts its revisions from a number of its own.
 */
const REVISIONS_A_PART = 10_000;

export function firstRevision(jobs: Job[], job: Job): number {
  const alike = jobs.filter(({ line_id, color }) => line_id === job.line_id && color === job.color);
  return alike.indexOf(job) * REVISIONS_A_PART;
}
