import { type Line, lineCents } from "../line/line.ts";
import { sumOf } from "../money/entries.ts";
import { ledgerOf } from "../money/ledger.ts";
import { type Order, revisionOf } from "../order/order.ts";
import { discountShares } from "../order/pricing.ts";
import { localDate } from "../values/calendar.ts";
import { toCents } from "../values/rand.ts";
import { unitsPrinted } from "../workshop/filament.ts";
import { progressOf } from "../workshop/jobs.ts";
import type { Rates } from "./cost.ts";
import { shareOut } from "./sharing.ts";

/** What an order was for, between two edits. Amounts are in cents, after discounts. */
export interface Revision {
  revision: number;
  shipping: number;
  /** By the line's id. */
  lines: Record<string, { quantity: number; cents: number }>;
}

/** What the reports need of an order's past, which the order itself does not keep. */
export interface Costing {
  /** By the line's id. A line that was sold before rates were kept has none. */
  rates: Record<string, Rates>;
  /** Oldest first, from the one that stood when it was sold. */
  revisions: Revision[];
  /** Failed units by the job's id, which an edit may take off the order. */
  failed: Record<string, number>;
  /** Likewise those that were printed, which after an edit may be more than the job has. */
  printed: Record<string, number>;
}

export const NO_COSTING: Costing = { rates: {}, revisions: [], failed: {}, printed: {} };

/** Until then it has neither a sale nor a cost. An order can be printed, never paid, and cancelled. */
export function isReported(order: Order): boolean {
  return order.receipts.length > 0 || order.status === "cancelled" || ledgerOf(order).paid;
}

export function wasSoldOnOldSite({ receipts }: Order): boolean {
  return receipts.some(({ source, voided_at }) => source === "import" && !voided_at);
}

/** The lines that this change sells, and which therefore get today's rates. */
export function linesSoldBy(before: Order | null, order: Order): Line[] {
  if (!isReported(order) || wasSoldOnOldSite(order)) return [];
  const sold = before && isReported(before) ? before.lines : [];
  return order.lines.filter(({ id }) => !sold.some((line) => line.id === id));
}

function currentRevision(order: Order): Revision {
  const { lines, discounts, totals } = order;
  const shipping = toCents(totals.shipping_total);
  const taken = discountShares(lines, discounts).map(sumOf);
  // Medusa or the old site may have rounded the order's total in a way of its own.
  const shares = shareOut(
    toCents(totals.total) - shipping,
    lines.map((line, at) => lineCents(line) - (taken[at] ?? 0)),
  );
  return {
    revision: revisionOf(order),
    shipping,
    lines: Object.fromEntries(
      lines.map(({ id, quantity }, at) => [id, { quantity, cents: shares[at] ?? 0 }]),
    ),
  };
}

/** Takes note of the order as it is now. A line's first rates stand. */
export function updateCosting(known: Costing, order: Order, rates: Costing["rates"] = {}): Costing {
  if (!isReported(order)) return known;
  const now = currentRevision(order);
  const own = Object.entries(rates).filter(([id]) => id in now.lines);
  const failed = order.jobs.map((job) => [job.id, progressOf(job).failed] as const);
  const printed = order.jobs
    .filter(({ id, units }) => units >= (known.printed[id] ?? 0))
    .map((job) => [job.id, unitsPrinted(job, order)] as const);
  return {
    rates: { ...Object.fromEntries(own), ...known.rates },
    revisions: [...known.revisions.filter(({ revision }) => revision < now.revision), now],
    failed: { ...known.failed, ...Object.fromEntries(failed) },
    printed: { ...known.printed, ...Object.fromEntries(printed) },
  };
}

/** The one that stood at the end of a day. */
export function revisionOn(day: string, order: Order, { revisions }: Costing): Revision {
  const edits = order.charges.filter(
    ({ kind, at }) => kind === "amendment" && localDate(new Date(at)) <= day,
  );
  const stood = revisions.findLast(({ revision }) => revision <= 1 + edits.length);
  return stood ?? revisions[0] ?? currentRevision(order);
}
