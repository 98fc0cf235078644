import { cashBook, type Figures, totalsOf } from "../books/cash-book.ts";
import { spanOf } from "../books/period.ts";
import type { Period } from "../books/schemas.ts";
import { entriesOf } from "../money/entries.ts";
import { ledgerOf, openingLedger } from "../money/ledger.ts";
import type { Order } from "../order/order.ts";
import { localDate } from "../values/calendar.ts";

/** An order's money day by day. It is read from the cash book, and never worked out again. */

const TAKEN = ["sales", "vat", "fees"] as const;

/** All that an order had brought in by the end of a day, in cents. */
export interface Takings extends Pick<Figures, (typeof TAKEN)[number]> {
  day: string;
  /** The part of `sales` that was paid on the old site, and so is not in the cash book. */
  imported: number;
  /** Money is held towards its price, or none was asked for. */
  isSold: boolean;
  isCancelled: boolean;
}

export const dayOf = (time: string): string => localDate(new Date(time));

function booked(order: Order, period: Period): Figures {
  return totalsOf(cashBook([{ ...order, customer_name: "", issued: [] }], spanOf(period)));
}

function daysOf(order: Order): string[] {
  const times = entriesOf(order).flatMap(({ at, voided_at }) => [at, voided_at ?? at]);
  return [...new Set([order.placed_at, ...times].map(dayOf))].sort();
}

/** What the old site cancelled was settled there, and is no sale. */
function importedBy(day: string, order: Order): number {
  const { receipts, refunds, moved_in, status } = order;
  if (status === "cancelled" && moved_in?.is_history && refunds.length === 0) return 0;
  const paid = receipts.find(({ source, voided_at }) => source === "import" && !voided_at);
  return paid && dayOf(paid.at) <= day ? Math.min(paid.cents, openingLedger(order).price) : 0;
}

/** For each day on which anything happened to its money, oldest first. */
export function takingsOf(order: Order): Takings[] {
  const { paid, paidOn, received } = ledgerOf(order);
  const freeFrom = paid && received === 0 ? paidOn : null;
  const cancelled = entriesOf(order).find(({ kind }) => kind === "cancellation");
  const days: Figures[] = [];
  return daysOf(order).map((day) => {
    days.push(booked(order, { from: day, to: day }));
    const { sales: inBooks, vat, fees } = totalsOf(days);
    const imported = importedBy(day, order);
    const sales = inBooks + imported;
    const isCancelled = cancelled !== undefined && dayOf(cancelled.at) <= day;
    const isFree = freeFrom !== null && freeFrom <= day && !isCancelled;
    return { day, sales, vat, fees, imported, isCancelled, isSold: sales > 0 || isFree };
  });
}

/**
 * The cash book leaves out what was entered and undone within the period asked for. For a rare order,
 * such as one that was paid again after it was cancelled, a period is then not the sum of its days.
 */
export function dependsOnPeriod(order: Order): boolean {
  if (!entriesOf(order).some(({ voided_at }) => voided_at)) return false;
  const days = daysOf(order);
  const daily = days.map((day) => booked(order, { from: day, to: day }));
  return days.some((from, first) =>
    days.slice(first).some((to, more) => {
      const whole = booked(order, { from, to });
      const summed = totalsOf(daily.slice(first, first + more + 1));
      return TAKEN.some((figure) => whole[figure] !== summed[figure]);
    }),
  );
}

/** The order as the cash book sees it for one period, in which its days do add up. */
export function asBookedIn({ from, to }: Period, order: Order): Order {
  const stays = ({ at, voided_at }: { at: string; voided_at: string | null }): boolean =>
    !voided_at || dayOf(at) < from || dayOf(voided_at) > to;
  return { ...order, receipts: order.receipts.filter(stays), charges: order.charges.filter(stays) };
}
