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
  const { id, line_id, color, revision } = job;
  if (!line_id)
    return api.admin.post(`/admin/shop/stock-jobs/${id}/marks`, { revision, kind, units });
  return act(api, job, "marks", { line_id, color, revision, kind, units });
}

export async function printForStock(
  api: Api,
  { variant_id }: any,
  color: string | null,
  units: number,
) {
  return (await ok(api.admin.post("/admin/shop/stock-jobs", { variant_id, color, units }))).job;
}

/** The group of the queue that holds this job, and the job as it is shown there. */
export async function inQueue(api: Api, { id }: { id: string }) {
  const { queue } = await ok(api.admin.get("/admin/shop/print-queue"));
  const group = queue.groups.find(({ jobs }) => jobs.some((job) => job.id === id));
  return { group, job: group?.jobs.find((job) => job.id === id) };
}
