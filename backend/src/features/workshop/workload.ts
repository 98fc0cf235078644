import type { MedusaContainer } from "@medusajs/framework/types";
import { followChanges } from "../../runtime/follow-changes";
import { earliestDueFirst, type QueuedOrder, readQueuedOrders } from "./queued-orders";

/**
 * How much printing is waiting, kept in memory because every product page asks. An announced order
 * is read again before the next answer; the others are not.
 */
export interface Workload {
  minutes: number;
  /** By reference, earliest due first. The minutes include every order before it. */
  places: Map<string, { due: string; minutes: number }>;
}

const waiting = new Map<string, Omit<QueuedOrder, "contents">>();
let workload: Workload | undefined;

const catchUp = followChanges("order", async (container, references) => {
  const orders = await readQueuedOrders(container, references);
  const dropped = (references ?? [...waiting.keys()]).filter((known) => waiting.delete(known));
  for (const { contents, ...order } of orders) waiting.set(order.reference, order);
  // An unpaid order, such as one just placed, changes nothing.
  if (dropped.length + orders.length > 0) workload = undefined;
});

function addUp(): Workload {
  const places: Workload["places"] = new Map();
  let minutes = 0;
  for (const order of [...waiting.values()].sort(earliestDueFirst)) {
    minutes += order.minutes;
    places.set(order.reference, { due: order.due, minutes });
  }
  return { minutes, places };
}

export async function readWorkload(container: MedusaContainer): Promise<Workload> {
  await catchUp(container);
  return (workload ??= addUp());
}
