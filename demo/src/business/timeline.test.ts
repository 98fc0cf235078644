import { DAY_MS, HOUR_MS } from "@lbl/domain/values/calendar";
import { expect, test } from "vitest";
import { SAMPLE_ORDERS } from "./orders.ts";
import { timelineUntil } from "./timeline.ts";

test("on any day and at any hour, all is past, and each order is placed before anything befalls it", () => {
  const storiesAt = (now: Date) => {
    const events = timelineUntil(now);
    const age = (now.getTime() - events[0].at.getTime()) / DAY_MS;
    expect([events.at(-1)!.at < now, age > 90 && age < 122]).toEqual([true, true]);
    return events.map(({ kind, serial }) => `${kind} ${serial}`);
  };
  const midnight = Date.parse("2027-01-01T00:00:00+02:00");
  const usual = storiesAt(new Date(midnight));

  for (let hours = 0; hours < 365 * 24; hours += 223)
    expect(storiesAt(new Date(midnight + hours * HOUR_MS))).toEqual(usual);
  const events = timelineUntil(new Date(midnight));
  for (const order of SAMPLE_ORDERS)
    expect(events.find((event) => "order" in event && event.order === order)?.kind).toBe("placed");
});
