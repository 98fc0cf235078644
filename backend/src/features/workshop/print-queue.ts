import { type Line, printIdOf } from "@lbl/domain/line/line";
import { describeSettings } from "@lbl/domain/line/making";
import { fullName, type Order } from "@lbl/domain/order/order";
import { ownerFilePath } from "@lbl/domain/quote/links";
import { localDate } from "@lbl/domain/values/calendar";
import { groupByFilament } from "@lbl/domain/workshop/filament-groups";
import {
  firstRevision,
  type Job,
  jobsOfLine,
  liveMarks,
  progressOf,
} from "@lbl/domain/workshop/jobs";
import type { ModelFile, PrintQueue, QueueJob } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { ordersNamed } from "../order/orders";
import { readSettings } from "../platform/settings";
import { dispatchAt } from "./dispatch";
import { readLineSources } from "./line-sources";
import { readWorkload } from "./workload";

/** Weeks of work for one person, and as much as a phone should fetch after each tap. */
const MOST_ORDERS = 200;

/** A part has its own model, and whatever is no other part's, such as a sketch. */
function filesOf(job: Job, jobs: Job[], files: ModelFile[]): ModelFile[] {
  const others = jobs.flatMap(({ upload_id }) =>
    upload_id && upload_id !== job.upload_id ? ownerFilePath(upload_id) : [],
  );
  return files.filter(({ url }) => !others.includes(url));
}

function toQueueJobs(
  order: Order,
  line: Line,
  files: ModelFile[],
  dates: Pick<QueueJob, "due" | "expected">,
): QueueJob[] {
  const jobs = jobsOfLine(order.jobs, line);
  return jobs.map((job) => {
    const { id, color, material, grams, minutes, settings, units, marks } = job;
    return {
      ...{ id, color, material, grams, minutes, settings, units },
      ...progressOf(job),
      ...dates,
      reference: order.reference,
      customer_name: fullName(order.customer),
      notes: order.notes,
      line_id: line.id,
      title: line.title,
      part: job.name,
      details: describeSettings(job),
      image_url: line.image_url && publicUrl(line.image_url),
      custom_print_id: printIdOf(line) ?? null,
      files: filesOf(job, jobs, files),
      revision: firstRevision(jobs, job) + marks.length,
      can_undo: liveMarks(marks).length > 0,
    };
  });
}

export async function readPrintQueue(container: MedusaContainer): Promise<PrintQueue> {
  const { places } = await readWorkload(container);
  const orders = await ordersNamed(container, [...places.keys()].slice(0, MOST_ORDERS));
  const sources = await readLineSources(
    container,
    orders.flatMap(({ lines }) => lines),
  );
  const files = new Map(sources.map((source) => [source.line_id, source.files]));
  const jobs: QueueJob[] = [];
  for (const order of orders) {
    const place = places.get(order.reference);
    if (!place) continue;
    const dates = { due: place.due, expected: await dispatchAt(container, place) };
    for (const line of order.lines)
      jobs.push(...toQueueJobs(order, line, files.get(line.id) ?? [], dates));
  }
  return {
    date: localDate(new Date()),
    order_count: places.size,
    orders_shown: orders.length,
    colors_out: (await readSettings(container)).colors_out,
    groups: groupByFilament(jobs),
  };
}
