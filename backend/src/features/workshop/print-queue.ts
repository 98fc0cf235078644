import { pictureOf } from "@lbl/domain/catalog/offer";
import { type Line, printIdOf, showLine } from "@lbl/domain/line/line";
import { describeSettings } from "@lbl/domain/line/making";
import { fullName, type Order } from "@lbl/domain/order/order";
import { ownerFilePath, turnedMeshPath, uploadPicturePath } from "@lbl/domain/quote/links";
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
import type { StockJob } from "@lbl/domain/workshop/stock-jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { publicUrl } from "../../runtime/environment";
import { type Catalog, readCatalog } from "../catalog/catalog-view";
import { readColorsOut, readPalette } from "../catalog/palette";
import { detailsOfSize } from "../catalog/sizes";
import { ordersNamed } from "../order/orders";
import { dispatchAt } from "./dispatch";
import { listFilament } from "./filament";
import { readLineSources } from "./line-sources";
import { listStockJobs } from "./stock-jobs";
import { readWorkload } from "./workload";

/** Weeks of work for one person, and as much as a phone should fetch after each tap. */
const MOST_ORDERS = 200;

/** A part has its own model, and whatever is no other part's, such as a sketch. */
function filesOf(job: Job, jobs: Job[], files: ModelFile[]): ModelFile[] {
  const others = jobs.flatMap(({ upload_id }) =>
    upload_id && upload_id !== job.upload_id ? ownerFilePath(upload_id) : [],
  );
  const { upload_id, settings } = job;
  // Even one that was not turned may have been resized, or had its parts lowered to the bed.
  const isLaid = upload_id && settings?.orient === "auto" && job.minutes !== null;
  const name = settings?.rotation ? "Turned as priced" : "Laid out as priced";
  const turned =
    isLaid && !files.some(({ is_expired }) => is_expired)
      ? [{ name, url: turnedMeshPath(upload_id, settings) }]
      : [];
  return [...files.filter(({ url }) => !others.includes(url)), ...turned];
}

function progressFields(job: Job, firstRevision = 0) {
  const { id, color, material, grams, minutes, settings, units, marks } = job;
  return {
    ...{ id, color, material, grams, minutes, settings, units },
    ...progressOf(job),
    details: describeSettings(job),
    revision: firstRevision + marks.length,
    can_undo: liveMarks(marks).length > 0,
  };
}

function toQueueJobs(
  order: Order,
  line: Line,
  files: ModelFile[],
  dates: Pick<QueueJob, "due" | "expected">,
): QueueJob[] {
  const jobs = jobsOfLine(order.jobs, line);
  const { title, image_url, answers } = showLine(line, publicUrl);
  return jobs.map((job) => ({
    ...progressFields(job, firstRevision(jobs, job)),
    ...dates,
    ...{ title, image_url, answers },
    reference: order.reference,
    customer_name: fullName(order.customer),
    notes: order.notes,
    line_id: line.id,
    part: job.name,
    ...(job.upload_id &&
      job.minutes && { image_url: publicUrl(uploadPicturePath(job.upload_id, job.color)) }),
    custom_print_id: printIdOf(line) ?? null,
    files: filesOf(job, jobs, files),
  }));
}

function toStockJob(job: StockJob, catalog: Catalog): QueueJob {
  const entry = catalog.find(job.shelf.product_id);
  const single = entry?.singles.find(({ variant }) => variant.id === job.shelf.variant_id);
  const url = single && detailsOfSize(single.product, single.size).model_url;
  return {
    ...progressFields(job),
    ...{ reference: null, line_id: null, due: null, expected: null },
    ...{ customer_name: "", notes: null, part: null, custom_print_id: null, answers: [] },
    title: single?.title ?? job.name ?? "",
    image_url: entry ? pictureOf(entry.forOwner, job.color ?? undefined) : null,
    files: url ? [{ name: "Model file", url }] : [],
  };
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
  const [forStock, catalog, palette, filament] = await Promise.all([
    listStockJobs(container),
    readCatalog(container),
    readPalette(container),
    listFilament(container),
  ]);
  jobs.push(...forStock.map((job) => toStockJob(job, catalog)));
  return {
    date: localDate(new Date()),
    order_count: places.size,
    orders_shown: orders.length,
    colors_out: await readColorsOut(container),
    groups: groupByFilament(jobs, palette, filament),
  };
}
