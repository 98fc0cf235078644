import { PROGRESS_STATUSES, type ProgressStatus } from "@lbl/domain/order/status";
import { DAY_MS, HOUR_MS, isBusinessDay, localDate, startOfDay } from "@lbl/domain/values/calendar";
import { SAMPLE_ORDERS } from "./orders.ts";
import { SAMPLE_QUOTES } from "./quotes.ts";
import type { SampleOrder, SampleQuote } from "./sample-order.ts";

export type OrderEvent =
  | { kind: "placed" | "paid" | "balance_paid" | "misprinted" | "refunded" | "left_alone" }
  | { kind: "moved"; status: ProgressStatus };

/** `serial` is its order's or quote's place in their list. */
export type SampleEvent = { at: Date; serial: number } & (
  (OrderEvent & { order: SampleOrder }) | { kind: "asked" | "quoted"; quote: SampleQuote }
);

/** Business days after an order's own, and the hour. */
type Moment = [days: number, hour: number];

const MOVED_AT: [ProgressStatus, Moment][] = [
  ["confirmed", [0, 12]],
  ["started_printing", [0, 13]],
  ["finished_printing", [1, 9]],
  ["packed", [1, 11]],
  ["couriered", [2, 10]],
  ["received", [4, 14]],
];

/** Late enough that a received order closes, and an unpaid one is cancelled. */
const CLOSED_AT: Moment = [15, 8];
const EXPIRED_AT: Moment = [7, 16];

/** PayFast's payment, and one at the counter, come with the order. */
const isPaidOnPlacing = ({ pays, via }: SampleOrder): boolean =>
  pays === "payfast" || via === "counter";

function storyOf(order: SampleOrder): [OrderEvent, Moment][] {
  const { via, pays, reaches = "received" } = order;
  const story: [OrderEvent, Moment][] = [[{ kind: "placed" }, [0, 9]]];
  if (!pays) return [...story, [{ kind: "left_alone" }, EXPIRED_AT]];
  if (!isPaidOnPlacing(order)) story.push([{ kind: "paid" }, [0, 11]]);
  const moves = via === "counter" ? [] : MOVED_AT.slice(0, PROGRESS_STATUSES.indexOf(reaches));
  for (const [status, moment] of moves) story.push([{ kind: "moved", status }, moment]);
  if (order.misprinted) story.push([{ kind: "misprinted" }, [0, 15]]);
  if (reaches !== "received") return story;
  if (via === "quotation") story.push([{ kind: "balance_paid" }, [1, 14]]);
  if (order.refund) story.push([{ kind: "refunded" }, [5, 10]]);
  return [...story, [{ kind: "left_alone" }, CLOSED_AT]];
}

function businessDayBefore(now: Date, days: number): string {
  let day = now;
  for (let left = days; left > 0; left -= Number(isBusinessDay(localDate(day))))
    day = new Date(day.getTime() - DAY_MS);
  return localDate(day);
}

/** Today's working hours are pressed into the last 20 minutes, so that none is still to come. */
function timeOf(now: Date, day: number, hour: number, serial: number): Date {
  const hours = hour + ((serial * 17) % 59) / 60;
  if (day === 0) return new Date(now.getTime() - Math.round((18 - hours) * 120_000));
  return new Date(startOfDay(businessDayBefore(now, day)).getTime() + Math.round(hours * HOUR_MS));
}

/** All that the sample business has done by `now`, in the order that it happened. */
export function timelineUntil(now: Date): SampleEvent[] {
  const ofQuotes = SAMPLE_QUOTES.flatMap((quote, serial): SampleEvent[] => {
    const at = (hour: number): Date => timeOf(now, quote.day, hour, serial);
    const asked = { kind: "asked", quote, serial, at: at(10) } as const;
    return quote.offer ? [asked, { ...asked, kind: "quoted", at: at(14) }] : [asked];
  });
  const ofOrders = SAMPLE_ORDERS.flatMap((order, serial) =>
    storyOf(order).flatMap(([event, [days, hour]]): SampleEvent[] =>
      days > order.day
        ? []
        : [{ ...event, order, serial, at: timeOf(now, order.day - days, hour, serial) }],
    ),
  );
  return [...ofQuotes, ...ofOrders].sort((a, b) => a.at.getTime() - b.at.getTime());
}
