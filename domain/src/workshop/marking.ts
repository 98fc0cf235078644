import { mayStart } from "../money/standing.ts";
import { type Clock, type OrderChange, refuseIfFinal } from "../order/change.ts";
import type { Order } from "../order/order.ts";
import { setStatus, undoableEntry, undoStatus } from "../order/progress.ts";
import { ORDER_STATUSES, type OrderStatus, type ProgressStatus } from "../order/status.ts";
import { isSameColor } from "../values/palette.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import {
  firstRevision,
  type Job,
  liveMarks,
  type Mark,
  progressOf,
  QUEUED_STATUSES,
  unitsLeft,
  withTap,
} from "./jobs.ts";
import type { MarkRequest } from "./schemas.ts";

const isAfter = (status: OrderStatus, other: OrderStatus): boolean =>
  ORDER_STATUSES.indexOf(status) > ORDER_STATUSES.indexOf(other);

function statusEarned({ jobs }: Order): ProgressStatus {
  if (jobs.every((job) => unitsLeft(job) === 0)) return "finished_printing";
  return jobs.some((job) => progressOf(job).started) ? "started_printing" : "pending";
}

function withMark(order: Order, { id }: Job, mark: Mark): Order {
  const jobs = order.jobs.map((job) =>
    job.id === id ? { ...job, marks: [...job.marks, mark] } : job,
  );
  return { ...order, jobs };
}

export function isQueued(order: Order): boolean {
  return mayStart(order) && QUEUED_STATUSES.includes(order.status);
}

function refuseUnlessQueued(order: Order): void {
  if (isQueued(order)) return;
  throw new ShopError("not_allowed", `Order ${order.reference} is not in the print queue.`);
}

/** A slip of the finger takes its change of status back with it, before the buyer hears. */
function takeBack(order: Order, marked: Order, job: Job, clock: Clock): OrderChange {
  const last = liveMarks(job.marks).at(-1);
  const entry = undoableEntry(order);
  if (entry && entry.id === last?.entry_id && isAfter(entry.status, statusEarned(marked))) {
    return undoStatus(marked, { entry_id: entry.id }, clock);
  }
  refuseUnlessQueued(order);
  return { order: marked };
}

/** Counts a tap on a job, and moves the order on to the status that it has earned. */
export function markJob(order: Order, request: MarkRequest, clock: Clock): OrderChange {
  const { line_id, color, kind, units, revision } = request;
  refuseIfFinal(order);
  const job = order.jobs.findLast(
    (one) =>
      one.line_id === line_id &&
      isSameColor(one.color ?? "", color ?? "") &&
      firstRevision(order.jobs, one) <= revision,
  );
  if (!job) throw invalidField("line_id", "This order has no such line in this colour.");

  const mark = { kind, units };
  const marksSeen = revision - firstRevision(order.jobs, job);
  if (kind !== "undone" && marksSeen === job.marks.length) refuseUnlessQueued(order);
  if (withTap(job, mark, marksSeen) === job) return { order };
  const marked = withMark(order, job, mark);
  if (kind === "undone") return takeBack(order, marked, job, clock);
  if (kind === "shelved" && order.lines.find(({ id }) => id === line_id)?.choice.answers)
    throw invalidField("kind", "A personalised item is always printed.");

  const status = statusEarned(marked);
  if (!isAfter(status, order.status)) return { order: marked };
  const moved = setStatus(order, { status }, clock);
  const entry_id = moved.order.history.at(-1)?.id;
  return { ...moved, order: withMark(moved.order, job, { ...mark, entry_id }) };
}

/**
 * A finished order that goes back into the queue must have something left to print. So the tap that
 * finished it is taken back, or else the last one on its last job.
 */
function withWorkLeft(before: Order, change: OrderChange): OrderChange {
  let { order } = change;
  const isBack = QUEUED_STATUSES.includes(order.status) && !QUEUED_STATUSES.includes(before.status);
  const finishing = before.history.findLast(({ status }) => status === "finished_printing")?.id;
  const job =
    order.jobs.find(({ marks }) => finishing && liveMarks(marks).at(-1)?.entry_id === finishing) ??
    order.jobs.at(-1);
  if (!isBack || !job) return change;
  // More than one, where an edit has left it with fewer units than were counted.
  for (let taps = liveMarks(job.marks).length; taps > 0; taps--) {
    if (statusEarned(order) === "finished_printing")
      order = withMark(order, job, { kind: "undone", units: 1 });
  }
  return { ...change, order };
}

export const undoStatusAndMark: typeof undoStatus = (order, input, clock) =>
  withWorkLeft(order, undoStatus(order, input, clock));

export const setStatusAndMark: typeof setStatus = (order, input, clock) =>
  withWorkLeft(order, setStatus(order, input, clock));

/**
 * After an amendment. More to print puts a finished order back in the queue, and its promise is made
 * afresh. Taking off all that was left finishes it. The buyer hears of the amendment, not of these.
 */
export function followJobs(before: Order, order: Order, clock: Clock): Order {
  const leftBefore = new Map(before.jobs.map((job) => [job.id, unitsLeft(job)]));
  const hasMore = order.jobs.some((job) => unitsLeft(job) > (leftBefore.get(job.id) ?? 0));
  if (QUEUED_STATUSES.includes(order.status)) {
    if (hasMore) return { ...order, promised_on: null };
    const isDone = order.jobs.length > 0 && statusEarned(order) === "finished_printing";
    return isDone ? setStatus(order, { status: "finished_printing" }, clock).order : order;
  }
  if (!hasMore) return order;

  // The owner may have called it finished without counting. What it had then is not printed again.
  const jobs = order.jobs.map((job) => {
    const units = Math.min(unitsLeft(job), leftBefore.get(job.id) ?? 0);
    return units > 0 ? { ...job, marks: [...job.marks, { kind: "printed", units } as const] } : job;
  });
  const reopened = { ...order, jobs, promised_on: null };
  return setStatus(reopened, { status: "started_printing" }, clock).order;
}
