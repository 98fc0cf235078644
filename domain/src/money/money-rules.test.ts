import { describe, expect, test } from "vitest";
import {
  cancel,
  hoursOn,
  orderAfter,
  pay,
  PLACED,
  refund,
  undoPayment,
} from "../../../tests/builders/order-story.ts";
import { paymentDeadlines } from "../order/deadlines.ts";
import { DEFAULT_SETTINGS as settings } from "../platform/settings.ts";
import { formatDateTime } from "../values/calendar.ts";
import { moneyConcerns } from "./concerns.ts";
import { ledgerOf } from "./ledger.ts";

const keep = { type: "keepExcess" };

test.each([
  ["nothing", [], { paid: false, due: 10000 }, []],
  ["a cent short", [pay(9999)], { paid: false, due: 1 }, ["short"]],
  ["two parts", [pay(6000), pay(4000)], { paid: true, owedBack: 0 }, []],
  ["a part and the rest", [pay(6000), pay(), pay()], { paid: true, received: 10000 }, []],
  [
    "a double tap",
    [pay(6000), { ...pay(6000), now: hoursOn(65 / 3600) }],
    { due: 4000 },
    ["short"],
  ],
  ["two parts, undone", [pay(6000), pay(), undoPayment], { paid: false, due: 10000 }, []],
  ["too much, and some sent back", [pay(13000), refund(2000)], { owedBack: 1000 }, ["over"]],
  [
    "too much, and the rest kept",
    [pay(13000), refund(2000), keep],
    { paid: true, owedBack: 0 },
    [],
  ],
  ["more again after keeping", [pay(13000), keep, pay(500)], { owedBack: 500 }, ["double"]],
  ["two parts that overshoot", [pay(6000), pay(5000)], { paid: true, owedBack: 1000 }, ["over"]],
  ["twice", [pay(10000), pay(10000)], { paid: true, owedBack: 10000 }, ["double"]],
  [
    "twice, and one refunded",
    [pay(10000), pay(10000), refund(10000)],
    { paid: true, owedBack: 0 },
    [],
  ],
  ["a goodwill refund", [pay(10000), refund(2000)], { paid: true, due: 0 }, []],
  [
    "a part that was sent back",
    [pay(6000), refund(6000), pay(5000)],
    { paid: false, due: 5000 },
    ["short"],
  ],
  [
    "paid, then cancelled",
    [pay(10000), cancel, refund(3000)],
    { due: 0, owedBack: 7000 },
    ["refund_owed"],
  ],
  ["cancelled, then paid", [cancel, pay(10000)], { due: 0, owedBack: 10000 }, ["late"]],
])("%s", (_name, actions, ledger, kinds) => {
  const order = orderAfter(actions);

  expect(ledgerOf(order)).toMatchObject(ledger);
  expect(moneyConcerns(order, settings, new Date(PLACED)).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  ["part paid", [pay(100)], "short"],
  ["started", [{ type: "setStatus", status: "started_printing" }], "overdue"],
])(
  "an order that is %s, and so does not expire, is put before the owner",
  (_name, actions, kind) => {
    const late = new Date(hoursOn(20 * 24));

    expect(moneyConcerns(orderAfter(actions), settings, late)).toMatchObject([{ kind }]);
  },
);

test("a refund by hand spreads over receipts, and cannot exceed them", () => {
  expect(orderAfter([pay(6000), pay(4000), refund(5000)]).refunds).toMatchObject([
    { cents: 4000 },
    { cents: 1000 },
  ]);
  expect(() => orderAfter([pay(6000), refund(6001)])).toThrow("At most R 60.00");
});

describe("an order placed on Wednesday 23 December at 10:00", () => {
  const toPayfast = (now) => ({ type: "setPaymentMethod", payment_method: "payfast", now });

  test.each([
    ["by transfer", [], "2026-12-29 10:00", "2027-01-05 10:00"],
    ["by PayFast", [toPayfast(PLACED)], "2026-12-23 22:00", "2026-12-24 10:00"],
    [
      "switched to PayFast days later",
      [toPayfast("2026-12-28T08:00:00Z")],
      "2026-12-28 22:00",
      "2026-12-29 10:00",
    ],
    [
      "switched at the last hour",
      [toPayfast("2027-01-05T07:00:00Z")],
      "2027-01-05 21:00",
      "2027-01-05 10:00",
    ],
  ])("%s", (_name, actions, remind, cancelled) => {
    const deadlines = paymentDeadlines(orderAfter(actions), settings);

    expect(
      [deadlines.remind, deadlines.cancel].map((time) => formatDateTime(time.toISOString())),
    ).toEqual([remind, cancelled]);
  });
});
