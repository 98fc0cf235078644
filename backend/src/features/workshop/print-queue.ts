import { fullName, type OrderLine } from "@lbl/domain/order/order";
import { localDate } from "@lbl/domain/values/calendar";
import { groupByFilament } from "@lbl/domain/workshop/filament-groups";
import { jobsOf } from "@lbl/domain/workshop/jobs";
import { USUAL_MAKING } from "@lbl/domain/workshop/making";
import type { ModelFile, PrintQueue, QueueJob } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { readSettings } from "../platform/settings";
import { readLineSources } from "./line-sources";
import { earliestDueFirst, type QueuedOrder, readQueuedOrders } from "./queued-orders";
import { readWorkload } from "./workload";

/** Weeks of work for one person, and as much as a phone should fetch after each tap. */
const MOST_ORDERS = 200;

function toJobs(order: QueuedOrder, line: OrderLine, files: ModelFile[]): QueueJob[] {
  const { material, grams, minutes } = line.making ?? USUAL_MAKING;
  return jobsOf(line).map(({ marks, last, ...job }) => ({
    ...job,
    reference: order.reference,
    customer_name: fullName(order.contents.customer),
    notes: order.contents.notes,
    due: order.due,
    line_id: line.id,
    title: line.title,
    image_url: line.image_url && publicUrl(line.image_url),
    custom_print_id: line.custom_print_id ?? null,
    material,
    grams,
    minutes,
    files,
    revision: marks.length,
    can_undo: last !== undefined,
  }));
}

export async function readPrintQueue(container: MedusaContainer): Promise<PrintQueue> {
  const { places } = await readWorkload(container);
  const orders = await readQueuedOrders(container, [...places.keys()].slice(0, MOST_ORDERS));
  const sources = await readLineSources(
    container,
    orders.flatMap(({ contents }) => contents.lines),
  );
  const files = new Map(sources.map((source) => [source.line_id, source.files]));
  const jobs = orders
    .sort(earliestDueFirst)
    .flatMap((order) =>
      order.contents.lines.flatMap((line) => toJobs(order, line, files.get(line.id) ?? [])),
    );
  return {
    date: localDate(new Date()),
    order_count: places.size,
    orders_shown: orders.length,
    colors_out: (await readSettings(container)).colors_out,
    groups: groupByFilament(jobs),
  };
}
