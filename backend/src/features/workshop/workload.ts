import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { followChanges } from "../../runtime/follow-changes";

export interface Place {
  /** The day that its buyer was promised. */
  due: string;
  /** Of printing: its own, and that with all that comes before it. */
  own: number;
  minutes: number;
}

/**
 * How much printing is waiting, kept in memory because every product page asks. An announced order
 * is read again before the next answer; the others are not.
 */
export interface Workload {
  minutes: number;
  /** By reference, earliest due first. */
  places: Map<string, Place>;
}

interface Queued extends Omit<Place, "minutes"> {
  reference: string;
  placed_at: Date;
}

const QUEUED = `
  select reference, placed_at, promised_on as due, minutes_left as own from shop_order
  where may_start and status = any(:statuses) and listed and deleted_at is null`;

const waiting = new Map<string, Queued>();
let workload: Workload | undefined;

const catchUp = followChanges("order", async (container, references) => {
  const orders = await selectRows<Queued>(
    container,
    references ? `${QUEUED} and reference = any(:references)` : QUEUED,
    { statuses: QUEUED_STATUSES, ...(references && { references }) },
  );
  const dropped = (references ?? [...waiting.keys()]).filter((known) => waiting.delete(known));
  for (const order of orders) waiting.set(order.reference, order);
  // An unpaid order, such as one just placed, changes nothing.
  if (dropped.length + orders.length > 0) workload = undefined;
});

function earliestDueFirst(a: Queued, b: Queued): number {
  if (a.due !== b.due) return a.due < b.due ? -1 : 1;
  return a.placed_at.getTime() - b.placed_at.getTime() || (a.reference < b.reference ? -1 : 1);
}

function addUp(): Workload {
  const places: Workload["places"] = new Map();
  let minutes = 0;
  for (const { reference, due, own } of [...waiting.values()].sort(earliestDueFirst)) {
    minutes += own;
    places.set(reference, { due, own, minutes });
  }
  return { minutes, places };
}

export async function readWorkload(container: MedusaContainer): Promise<Workload> {
  await catchUp(container);
  return (workload ??= addUp());
}
