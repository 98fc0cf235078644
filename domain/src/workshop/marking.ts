import { ledgerOf } from "../money/ledger.ts";
import { type Clock, type OrderChange, refuseIfFinal } from "../order/change.ts";
import type { Order } from "../order/order.ts";
import { setStatus, undoableEntry, undoStatus } from "../order/progress.ts";
import { ORDER_STATUSES, type OrderStatus, type ProgressStatus } from "../order/status.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import { type Job, jobsOf, type Mark, QUEUED_STATUSES } from "./jobs.ts";
import type { MarkRequest } from "./schemas.ts";

const isAfter = (status: OrderStatus, other: OrderStatus): boolean =>
  ORDER_STATUSES.indexOf(status) > ORDER_STATUSES.indexOf(other);

function statusEarned({ lines }: Order): ProgressStatus {
  const jobs = lines.flatMap(jobsOf);
  if (jobs.every(({ done, units }) => done === units)) return "finished_printing";
  return jobs.some(({ started }) => started) ? "started_printing" : "pending";
}

function withMark(order: Order, lineId: string, mark: Mark): Order {
  const lines = order.lines.map((line) =>
    line.id === lineId ? { ...line, marks: [...(line.marks ?? []), mark] } : line,
  );
  return { ...order, lines };
}

function refuseUnlessQueued(order: Order): void {
  if (ledgerOf(order).paid && QUEUED_STATUSES.includes(order.status)) return;
  throw new ShopError("not_allowed", `Order ${order.reference} is not in the print queue.`);
}

/** A slip of the finger takes its change of status back with it, before the buyer hears. */
function takeBack(order: Order, marked: Order, job: Job, clock: Clock): OrderChange {
  if (!job.last) throw new ShopError("not_allowed", "There is nothing to undo.");
  const entry = undoableEntry(order);
  if (entry && entry.id === job.last.entry_id && isAfter(entry.status, statusEarned(marked))) {
    return undoStatus(marked, { entry_id: entry.id }, clock);
  }
  refuseUnlessQueued(order);
  return { order: marked };
}

/**
 * Counts a tap on a job. The tap names the revision that its screen showed, so that the same tap
 * sent twice, or made on two phones, counts once.
 */
export function markJob(order: Order, request: MarkRequest, clock: Clock): OrderChange {
  const { line_id, color, kind, units, revision } = request;
  refuseIfFinal(order);
  const line = order.lines.find(({ id }) => id === line_id);
  const job = line && jobsOf(line).find((candidate) => candidate.color === color);
  if (!job) throw invalidField("line_id", "This order has no such line in this colour.");

  const counted = job.marks[revision];
  if (counted?.kind === kind && counted.units === units) return { order };
  const count = `${job.done} of ${job.units} done`;
  if (revision !== job.marks.length) {
    const message = `This job changed a moment ago, so nothing was counted. It stands at ${count}.`;
    throw new ShopError("not_allowed", message);
  }

  const mark = { kind, color, units };
  const marked = withMark(order, line_id, mark);
  if (kind === "undone") return takeBack(order, marked, job, clock);
  refuseUnlessQueued(order);
  if (units > job.units - job.done) throw invalidField("units", `Too many: it stands at ${count}.`);

  const status = statusEarned(marked);
  if (!isAfter(status, order.status)) return { order: marked };
  const moved = setStatus(order, { status }, clock);
  const entry_id = moved.order.history.at(-1)?.id;
  return { ...moved, order: withMark(moved.order, line_id, { ...mark, entry_id }) };
}
