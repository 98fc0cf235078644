import { withShares } from "../line/shelf.ts";
import { ledgerOf } from "../money/ledger.ts";
import { isOnDeposit, mayStart } from "../money/standing.ts";
import type { Clock } from "../order/change.ts";
import { isFinal, type Order } from "../order/order.ts";
import { setStatus, undoableEntry, undoStatus } from "../order/progress.ts";
import { jobsOfLine, progressOf } from "./jobs.ts";
import { isQueued } from "./marking.ts";

/** An order with nothing to print is ready to pack once it may start. Its buyer needs no word of that. */
export function skipQueue(order: Order, clock: Clock): Order {
  if (order.jobs.length > 0 || !isQueued(order)) return order;
  // Design work has no job, and its balance must wait until the owner calls it finished.
  if (isOnDeposit(order) && order.lines.some(({ making }) => !making)) return order;
  return setStatus(order, { status: "finished_printing" }, clock).order;
}

/** Undoing the payment takes back the step that the payment made. */
function waitAgain(order: Order, clock: Clock): Order {
  const entry = undoableEntry(order);
  if (order.jobs.length > 0 || entry?.status !== "finished_printing") return order;
  return undoStatus(order, { entry_id: entry.id }, clock).order;
}

/** What the queue counts as "on the shelf" comes off the shelf's count, and Undo puts it back. */
function withLaterShares(order: Order): Order {
  const lines = order.lines.map((line) =>
    withShares(line, ({ color }) => {
      const job = jobsOfLine(order.jobs, line).find((one) => one.color === color);
      return { later: job ? progressOf(job).shelved : 0 };
    }),
  );
  return { ...order, lines };
}

/** After any change to an order. */
export function followShelf(before: Order, changed: Order, clock: Clock): Order {
  if (isFinal(changed)) return changed;
  const order = withLaterShares(changed);
  if (!mayStart(before) || before.jobs.length > 0) return skipQueue(order, clock);
  return ledgerOf(order).billed === null ? waitAgain(order, clock) : order;
}
