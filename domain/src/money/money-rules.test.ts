import { describe, expect, test } from "vitest";
import {
  aPlacedOrder,
  cancel,
  hoursOn,
  keep,
  orderAfter,
  pay,
  PLACED,
  priceAt,
  refund,
  undoPayment,
  voidCharge,
  voidReceipt,
  writeOff,
} from "../../../tests/builders/order-story.ts";
import { paymentDeadlines, soonestDeadline } from "../order/deadlines.ts";
import { DEFAULT_SETTINGS as settings } from "../platform/settings.ts";
import { formatDateTime } from "../values/calendar.ts";
import { moneyConcerns } from "./concerns.ts";
import { ledgerOf } from "./ledger.ts";
import { mayStart } from "./standing.ts";

const cash = (cents: number) => ({ ...pay(cents), method: "cash" });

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
  [
    "twice, and one voided",
    [pay(10000), pay(10000), voidReceipt(2)],
    { paid: true, held: 10000 },
    [],
  ],
  ["50c short, written off", [pay(9950), writeOff], { paid: true, billed: 9950 }, []],
  [
    "a write-off undone",
    [pay(9950), writeOff, voidCharge(2)],
    { due: 50, billed: null },
    ["short"],
  ],
  [
    "a write-off whose payment is voided",
    [pay(9950), writeOff, voidReceipt(1)],
    { due: 10000 },
    [],
  ],
  [
    "written off, and paid after all",
    [pay(9950), writeOff, pay(50)],
    { owedBack: 0, billed: 10000 },
    [],
  ],
  [
    "kept, voided, and then paid twice",
    [pay(12100), keep, voidReceipt(1), pay(10000), pay(10000)],
    { kept: 0, owedBack: 10000 },
    ["double"],
  ],
  ["keeping undone", [pay(12100), keep, voidCharge(2)], { owedBack: 2100 }, ["over"]],
  ["kept, then R50 refunded", [pay(12100), keep, refund(5000)], { kept: 2100, billed: 5000 }, []],
  [
    "kept, then just that refunded",
    [pay(12100), keep, refund(2100)],
    { kept: 0, billed: 10000 },
    [],
  ],
  [
    "kept, then the price raised",
    [pay(12100), keep, priceAt(130)],
    { kept: 0, due: 900 },
    ["short"],
  ],
  [
    "paid, then raised",
    [pay(), priceAt(120)],
    { paid: false, due: 2000, billed: 12000 },
    ["short"],
  ],
  ["paid, then lowered", [pay(), priceAt(80)], { owedBack: 2000, sold: 8000 }, ["over"]],
  [
    "refunded for an item, then edited to match",
    [pay(), refund(3000), priceAt(70)],
    { owedBack: 0 },
    [],
  ],
  [
    "a goodwill refund, and an edit taken back",
    [pay(), refund(3000), priceAt(50), priceAt(100)],
    { due: 0 },
    [],
  ],
  [
    "a write-off, and an edit taken back",
    [pay(9100), writeOff, priceAt(50), priceAt(100)],
    { due: 0 },
    [],
  ],
  [
    "kept, and an edit taken back",
    [pay(12100), keep, priceAt(130), priceAt(100)],
    { kept: 2100 },
    [],
  ],
  [
    "edited to match a refund, then added to",
    [pay(), refund(3000), priceAt(70), priceAt(100)],
    { due: 3000 },
    ["short"],
  ],
  [
    "raised, and all that was paid refunded",
    [pay(), priceAt(200), refund(10000)],
    { due: 20000 },
    ["refunded_in_full"],
  ],
  ["cash to the 10c below", [priceAt(99.99), cash(9990)], { paid: true, writtenOff: 9 }, []],
  ["cash that is 10c short", [cash(9990)], { due: 10 }, ["short"]],
  ["a transfer to the 10c below", [priceAt(99.99), pay(9990)], { due: 9 }, ["short"]],
  ["rounded cash, voided", [priceAt(99.99), cash(9990), voidReceipt(2)], { due: 9999 }, []],
  ["lowered to what was paid", [pay(6000), priceAt(60)], { paid: true, billed: 6000 }, []],
  ["refunded in full", [pay(), refund(10000)], { paid: true, sold: 0 }, ["refunded_in_full"]],
  ["refunded in full, and going out", [pay(), refund(10000), { type: "letGoOut" }], { due: 0 }, []],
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

test.each([
  ["nothing", [], { dueNow: 4000, billed: null }, false, []],
  ["a part of it", [pay(1000)], { dueNow: 3000, due: 9000 }, false, ["short"]],
  ["all of it", [pay(4000)], { dueNow: 6000, paid: false, billed: 10000 }, true, []],
  [
    "it, sent back",
    [pay(4000), refund(4000)],
    { due: 10000, billed: 10000 },
    false,
    ["refunded_in_full"],
  ],
  [
    "it, once it is packed",
    [pay(4000), { type: "setStatus", status: "packed" }],
    { due: 6000 },
    true,
    [],
  ],
  [
    "it and most of the balance, once it is packed",
    [pay(4000), { type: "setStatus", status: "packed" }, pay(5000)],
    { due: 1000 },
    true,
    ["short"],
  ],
  [
    "it, then cancelled",
    [pay(4000), cancel],
    { owedBack: 4000, billed: 4000 },
    false,
    ["refund_owed"],
  ],
])("with a deposit of R40, paying %s", (_name, actions, ledger, starts, kinds) => {
  const order = orderAfter(actions, aPlacedOrder({ deposit_cents: 4000 }));

  expect(ledgerOf(order)).toMatchObject(ledger);
  expect(mayStart(order)).toBe(starts);
  expect(moneyConcerns(order, settings, new Date(PLACED)).map(({ kind }) => kind)).toEqual(kinds);
});

test("an order that still goes out after its refund stays in the queue when it is added to", () => {
  expect(mayStart(orderAfter([pay(), refund(10000), { type: "letGoOut" }, priceAt(110)]))).toBe(
    true,
  );
});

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
    const order = orderAfter(actions);
    const deadlines = paymentDeadlines(order, settings);
    const soonest = soonestDeadline(settings)[actions.length > 0 ? "payfast" : "transfer"];

    expect(
      [deadlines.remind, deadlines.cancel].map((time) => formatDateTime(time.toISOString())),
    ).toEqual([remind, cancelled]);
    for (const time of Object.values(deadlines))
      expect(time - Date.parse(order.placed_at)).toBeGreaterThanOrEqual(soonest);
  });
});
