import { expect, test } from "vitest";
import { addBusinessDays, formatDateTime, isBusinessDay } from "./calendar.ts";

test.each([
  ["2026-12-24", true],
  ["2026-12-25", false],
  ["2026-12-27", false],
  // Boxing Day on a Saturday gives no Monday off; Women's Day on a Sunday does.
  ["2026-12-28", true],
  ["2026-08-10", false],
  // Good Friday and Family Day, in an early and a late year.
  ["2027-03-26", false],
  ["2027-03-29", false],
  ["2027-03-30", true],
  ["2038-04-23", false],
  ["2038-04-26", false],
])("%s is a business day: %s", (date, expected) => {
  expect(isBusinessDay(date)).toBe(expected);
});

test.each([
  ["2026-12-23T10:00:00+02:00", 3, "2026-12-29 10:00"],
  ["2026-12-23T10:00:00+02:00", 7, "2027-01-05 10:00"],
  // Already Friday in South Africa, though Thursday in UTC.
  ["2026-11-05T23:30:00Z", 1, "2026-11-09 01:30"],
])("%s plus %s business days is %s", (start, days, expected) => {
  expect(formatDateTime(addBusinessDays(new Date(start), days).toISOString())).toBe(expected);
});
