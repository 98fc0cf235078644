import { type Api, ok } from "./client.ts";
import { act, placeOrder } from "./orders.ts";

/** An order that is in the print queue. */
export async function aPaidOrder(api: Api, options: Record<string, any> = {}) {
  const order = await placeOrder(api, options);
  await ok(act(api, order, "paid", { paid: true }));
  return order;
}

/** An order's jobs, in the queue's own order. */
export async function jobsOf(api: Api, { reference }: { reference: string }) {
  const { queue } = await ok(api.admin.get("/admin/shop/print-queue"));
  return queue.groups.flatMap(({ jobs }) => jobs).filter((job) => job.reference === reference);
}

/** A tap on a job as it was shown. */
export function mark(api: Api, job: any, kind: string, units = 1) {
  const { line_id, color, revision } = job;
  return act(api, job, "marks", { line_id, color, revision, kind, units });
}
