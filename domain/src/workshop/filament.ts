import { liveHistory, type Order, revisionOf } from "../order/order.ts";
import { type Color, currentName, type PaletteColor } from "../values/palette.ts";
import { type Job, progressOf, QUEUED_STATUSES, unitsLeft } from "./jobs.ts";
import { filamentMaterial } from "./making.ts";

/** So many grams of one material in one colour. */
export interface Filament {
  material: string;
  color: Color | null;
  grams: number;
}

/** What a job is printed from, under today's names. */
export function spoolOf(
  { material, color }: Omit<Filament, "grams">,
  palette: PaletteColor[],
): Omit<Filament, "grams"> {
  return { material: filamentMaterial(material), color: color && currentName(palette, color) };
}

export const spoolKey = ({ material, color }: Omit<Filament, "grams">): string =>
  `${material}|${color ?? ""}`;

const weighing = (job: Job, units: number): Filament => ({
  material: job.material,
  color: job.color,
  grams: units * (job.grams ?? 0),
});

export const stillNeeded = (job: Job): Filament => weighing(job, unitsLeft(job));

/** `isFinished`: the owner has moved its order past printing, perhaps without counting each unit. */
function unitsUsed(job: Job, isFinished = false): number {
  const { done, shelved, failed } = progressOf(job);
  return Math.max(0, (isFinished ? job.units : done) - shelved) + failed;
}

/** What a tap on a job used up. Undo gives a negative figure. */
export function usedByTap(before: Job, after: Job): Filament {
  return weighing(after, unitsUsed(after) - unitsUsed(before));
}

/** Cancelling does not unprint anything. */
function isPrinted(order: Order): boolean {
  const last = liveHistory(order).findLast(({ status }) => status !== "cancelled");
  return last !== undefined && !QUEUED_STATUSES.includes(last.status);
}

/** Without those that failed, or came from the shelf. */
export function unitsPrinted(job: Job, order: Order): number {
  return unitsUsed(job, isPrinted(order)) - progressOf(job).failed;
}

/** What a change to an order used up. An edit that takes off printed units gives nothing back. */
export function usedByChange(before: Order, after: Order): Filament[] {
  const isEdit = revisionOf(before) !== revisionOf(after);
  return after.jobs.flatMap((job) => {
    const earlier = before.jobs.find(({ id }) => id === job.id);
    if (!earlier || isEdit) return [];
    const units = unitsUsed(job, isPrinted(after)) - unitsUsed(earlier, isPrinted(before));
    return units === 0 ? [] : weighing(job, units);
  });
}
