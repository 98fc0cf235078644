import type { Line } from "../line/line.ts";
import type { Receipt } from "../money/records.ts";
import { liveReceipts } from "../money/standing.ts";
import { localDate } from "../values/calendar.ts";
import { jobsFor } from "../workshop/jobs.ts";
import type { Clock, OrderChange } from "./change.ts";
import { withStockOutcome } from "./ending.ts";
import { liveHistory, type Order, revisionOf, type StatusEntry } from "./order.ts";
import { withHistory } from "./progress.ts";
import { ORDER_STATUSES } from "./status.ts";

/** Orders from the old site. Nobody is told of what happened there: it has told them itself. */

export type OldStep = Pick<StatusEntry, "status" | "at" | "waybill_number">;

export interface OldProgress {
  /** After it was placed. */
  steps: OldStep[];
  delivered: boolean;
}

/** What a newer export may change. */
export interface OldWord extends Pick<Order, "customer" | "delivery"> {
  status: OldProgress;
  /** In cents. */
  payment: number;
}

export function isFinished({ steps, delivered }: OldProgress): boolean {
  const status = steps.at(-1)?.status;
  return delivered || status === "received" || status === "cancelled";
}

/** The same of the order as it is now. Money that has been handled here has no figure to compare. */
export function wordOf(order: Order): Omit<OldWord, "payment"> & { payment: number | "here" } {
  const { customer, delivery, delivered, receipts, refunds } = order;
  const steps = liveHistory(order).map(({ status, at, waybill_number }) => ({
    status,
    at,
    waybill_number,
  }));
  const isOld =
    refunds.length === 0 &&
    receipts.every(({ source, voided_at }) => (source === "import") === !voided_at);
  const payment = isOld ? (liveReceipts(order)[0]?.cents ?? 0) : "here";
  return { customer, delivery, payment, status: { steps: steps.slice(1), delivered } };
}

function withPayment(order: Order, cents: number, clock: Clock): Order {
  if (cents === 0 || liveReceipts(order).length > 0) return order;
  const receipt: Receipt = {
    source: "import",
    ...{
      id: clock.newId(),
      source_id: `${order.reference}:${localDate(new Date(clock.now))}`,
      cents,
    },
    ...{ method: order.payment_method, text_checksum: null, was_marked: false, fee_cents: 0 },
    // The old site kept no day of payment.
    at: order.placed_at,
    voided_at: null,
  };
  // Its VAT, if any, is in the old site's books.
  const vat = order.charges.length === 0 && { vat: null, vat_cents: 0 };
  return { ...order, ...vat, receipts: [receipt, ...order.receipts] };
}

function withProgress(order: Order, { steps, delivered }: OldProgress, clock: Clock): Order {
  const placed = { status: "pending", at: order.placed_at, waybill_number: null } as const;
  const history = [placed, ...steps].map((step) => ({
    ...step,
    id: clock.newId(),
    undone_at: null,
  }));
  return { ...withHistory(order, history), delivered };
}

function asHistory(order: Order, clock: Clock): Order {
  const isCancelled = order.status === "cancelled";
  return {
    ...withStockOutcome(order, isCancelled ? "released" : "deducted"),
    moved_in: order.moved_in && { ...order.moved_in, is_history: true, is_reopened: false },
    closed_at: isCancelled ? null : (order.closed_at ?? clock.now),
    jobs: order.jobs.filter(({ marks }) => marks.length > 0),
  };
}

interface Arrival extends Pick<OldWord, "status" | "payment"> {
  old_id: string;
  placed_at: string;
  /** It is far older than the export's newest. */
  is_stale: boolean;
  /** For the owner's private notes. */
  remark: string;
}

export function moveIn(placed: Order, arrival: Arrival, clock: Clock): OrderChange {
  const { old_id, placed_at, remark, status, payment, is_stale } = arrival;
  const dated: Order = {
    ...placed,
    placed_at,
    moved_in: { old_id, at: clock.now, is_history: false, is_reopened: false },
    private_notes: remark ? [{ id: clock.newId(), text: remark, at: clock.now }] : [],
  };
  const order = withPayment(withProgress(dated, status, clock), payment, clock);
  return {
    order: is_stale || isFinished(status) ? asHistory(order, clock) : order,
    is_quiet: true,
  };
}

/** The lines as they would be now that their products have come. Null unless that changes one. */
export function linkedLines(order: Order, given: Line[]): Line[] | null {
  if (revisionOf(order) > 1 || order.erased_at || given.length !== order.lines.length) return null;
  const lines = order.lines.map((line, at) => {
    const { goods, title, image_url, making } = given[at] ?? line;
    const isNew = line.goods.kind === "text" && goods.kind !== "text";
    return isNew ? { ...line, goods, title, image_url, making } : line;
  });
  return lines.some((line, at) => line !== order.lines[at]) ? lines : null;
}

export function followOldSite(
  before: Order,
  { status, payment = 0, lines: given = [], ...details }: Partial<OldWord> & { lines?: Line[] },
  clock: Clock,
): OrderChange {
  const { customer = before.customer, delivery = before.delivery } = details;
  let order = withPayment({ ...before, customer, delivery }, payment, clock);
  const lines = linkedLines(order, given);
  if (lines)
    order = { ...order, lines, jobs: order.jobs.length > 0 ? jobsFor(lines, order.jobs) : [] };
  if (status) order = withProgress(order, status, clock);
  if (status && isFinished(status)) order = asHistory(order, clock);
  else if (status || payment > 0) order = reopened(order, false);
  return { order, is_quiet: true };
}

/** An order that came in closed and unfinished is live work again once something happens to it. */
function reopened(order: Order, is_reopened: boolean): Order {
  const { moved_in } = order;
  if (!moved_in?.is_history || isFinished(wordOf(order).status)) return order;
  return {
    ...withStockOutcome(order, null),
    moved_in: { ...moved_in, is_history: false, is_reopened },
    closed_at: null,
    jobs: jobsFor(order.lines, order.jobs),
  };
}

/** Before a payment is added. One on top of the old site's is only owed back. */
export function reopenedByPayment(order: Order): Order {
  return liveReceipts(order).length > 0 ? order : reopened(order, true);
}

/** After a payment is voided, unless work has begun. */
export function closedAgain(order: Order, clock: Clock): Order {
  const isUntouched =
    liveReceipts(order).length === 0 && order.jobs.every(({ marks }) => marks.length === 0);
  return order.moved_in?.is_reopened && isUntouched ? asHistory(order, clock) : order;
}

/** Whether it is behind what the order has, as in an export that is older than the last. */
export function isBehind(exported: OldProgress, here: OldProgress): boolean {
  const [theirs, ours] = [exported.steps.at(-1), here.steps.at(-1)];
  if (here.delivered && !exported.delivered) return true;
  if (theirs?.at !== ours?.at) return (theirs?.at ?? "") < (ours?.at ?? "");
  // The old site changed some statuses without a time.
  const rank = (step?: OldStep): number => ORDER_STATUSES.indexOf(step?.status ?? "pending");
  return ours?.status !== "cancelled" && rank(theirs) < rank(ours);
}
