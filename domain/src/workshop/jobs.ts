import type { OrderLine } from "../order/order.ts";
import type { OrderStatus } from "../order/status.ts";
import { type Color, splitEntries } from "../values/palette.ts";

/** A paid order is in the print queue while it has one of these. */
export const QUEUED_STATUSES: OrderStatus[] = ["pending", "confirmed", "started_printing"];

export const MARK_KINDS = ["started", "printed", "shelved", "failed", "undone"] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

/** One tap in the print queue. Marks are only ever added: `undone` takes back the one before it. */
export interface Mark {
  kind: MarkKind;
  color: Color | null;
  units: number;
  /** The change of status that it brought about. */
  entry_id?: string;
}

/** The units of one line that are printed in one colour, and how far they are. */
export interface Job {
  color: Color | null;
  units: number;
  /** Printed, or taken from the shelf. */
  done: number;
  shelved: number;
  failed: number;
  started: boolean;
  /** Every mark, undone ones too. Their number tells whether a screen is up to date. */
  marks: Mark[];
  /** The mark that Undo would take back. */
  last: Mark | undefined;
}

function toJob(line: OrderLine, color: Color | null, units: number): Job {
  const marks = (line.marks ?? []).filter((mark) => mark.color === color);
  const live: Mark[] = [];
  for (const mark of marks) {
    if (mark.kind === "undone") live.pop();
    else live.push(mark);
  }
  const count = (kind: MarkKind): number =>
    live.reduce((sum, mark) => sum + (mark.kind === kind ? mark.units : 0), 0);
  return {
    color,
    units,
    done: count("printed") + count("shelved"),
    shelved: count("shelved"),
    failed: count("failed"),
    started: live.some(({ kind }) => kind !== "shelved"),
    marks,
    last: live.at(-1),
  };
}

/** A bundle's split is per pack, and gives one job for each colour. */
export function jobsOf(line: OrderLine): Job[] {
  const split = splitEntries(line.colors ?? {});
  if (split.length === 0) return [toJob(line, line.color ?? null, line.quantity * line.unit_count)];
  return split.map(([color, count]) => toJob(line, color, count * line.quantity));
}
