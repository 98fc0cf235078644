import { describe, expect, test } from "vitest";
import { applyAction } from "../order/actions.ts";
import { paymentDeadlines } from "../order/deadlines.ts";
import type { Order } from "../order/order.ts";
import { DEFAULT_SETTINGS as settings } from "../platform/settings.ts";
import { formatDateTime } from "../values/calendar.ts";
import { moneyConcerns } from "./concerns.ts";
import { ledgerOf } from "./ledger.ts";

const PLACED = "2026-12-23T08:00:00.000Z";

/** An unpaid transfer of R100, with `actions` applied a minute apart. */
function anOrder(...actions: any[]): Order {
  const placed: any = {
    reference: "LBL-K7MQQ",
    status: "pending",
    delivery: { method: "free-collection" },
    totals: { total: 100 },
    payment_method: "bank-transfer",
    placed_at: PLACED,
    method_chosen_at: PLACED,
    kept_excess_cents: 0,
    units_held: 1,
    closed_at: null,
    history: [{ id: "0", status: "pending", at: PLACED }],
    receipts: [],
    refunds: [],
  };
  return actions.reduce((order, action, at) => {
    const now = action.now ?? new Date(Date.parse(PLACED) + (at + 1) * 60_000).toISOString();
    return applyAction(order, action, { now, newId: () => crypto.randomUUID() }).order;
  }, placed);
}

const pay = (cents) => ({ type: "recordOwnerReceipt", cents });
const refund = (cents) => ({
  type: "recordRefund",
  cents,
  reason: "Asked",
  request_id: String(cents),
});
const cancel = { type: "cancelAsOwner" };

test.each([
  ["nothing", [], { paid: false, due: 10000 }, []],
  ["a cent short", [pay(9999)], { paid: false, due: 1 }, ["short"]],
  ["two parts", [pay(6000), pay(4000)], { paid: true, owedBack: 0 }, []],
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
  const order = anOrder(...actions);

  expect(ledgerOf(order)).toMatchObject(ledger);
  expect(moneyConcerns(order, settings, new Date(PLACED)).map(({ kind }) => kind)).toEqual(kinds);
});

test("a refund by hand spreads over receipts, and cannot exceed them", () => {
  expect(anOrder(pay(6000), pay(4000), refund(5000)).refunds).toMatchObject([
    { cents: 4000 },
    { cents: 1000 },
  ]);
  expect(() => anOrder(pay(6000), refund(6001))).toThrow("At most R 60.00");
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
    const deadlines = paymentDeadlines(anOrder(...actions), settings);

    expect(
      [deadlines.remind, deadlines.cancel].map((time) => formatDateTime(time.toISOString())),
    ).toEqual([remind, cancelled]);
  });
});
