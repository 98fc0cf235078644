import { describe, expect, test } from "vitest";
import {
  aPlacedOrder,
  cancel,
  changesOf,
  hoursOn,
  orderAfter,
  pay,
  payByPayfast,
  priceAt,
  refund,
  undoPayment,
  voidCharge,
  voidReceipt,
  writeOff,
} from "../../../tests/builders/order-story.ts";
import { DEFAULT_SETTINGS as settings } from "../platform/settings.ts";
import { liveHistory } from "./order.ts";

const TO_DOOR = aPlacedOrder({ delivery: { method: "locker-to-door" } });
const FOR_COLLECTION = aPlacedOrder();
const BY_PAYFAST = aPlacedOrder({ payment_method: "payfast" });
const DAYS = 24;

const set = (status, waybill_number?) => ({ type: "setStatus", status, waybill_number });
const undo = (step) => ({ type: "undoStatus", entry_id: String(step) });
const tend = (hours) => ({ type: "applyDeadlines", settings, now: hoursOn(hours) });
const courier = set("couriered", "W1");
const buyerCancels = { type: "cancelAsBuyer" };
const remove = { type: "remove" };

/** The kinds of news that were given and not taken back. */
function told(placed, actions): string[] {
  const changes = changesOf(placed, actions);
  const retracted = changes.flatMap(({ retracted = [] }) =>
    retracted.map((news) => JSON.stringify(news)),
  );
  return changes
    .flatMap(({ news = [] }) => news)
    .filter((news) => !retracted.includes(JSON.stringify(news)))
    .map((news) => ("status" in news ? news.status : news.kind));
}

describe("statuses", () => {
  const corrected = (seconds) => ({
    ...set("couriered", "W2"),
    now: hoursOn((60 + seconds) / 3600),
  });

  test.each([
    ["in any order", [set("packed"), set("confirmed")], ["packed", "confirmed"], {}],
    ["a double tap", [courier, courier], ["couriered"], { waybill_number: "W1" }],
    ["undo, twice", [set("confirmed"), set("packed"), undo(2), undo(2)], ["confirmed"], {}],
    ["undoing Couriered", [courier, undo(1)], [], { waybill_number: null }],
    ["Received", [courier, set("received")], ["couriered", "received"], { delivered: true }],
    ["undoing Received", [set("received"), undo(1)], [], { delivered: false }],
    [
      "a waybill corrected in a minute",
      [courier, corrected(59)],
      ["couriered"],
      { waybill_number: "W2" },
    ],
    [
      "one corrected later",
      [courier, corrected(61)],
      ["couriered", "couriered"],
      { waybill_number: "W2" },
    ],
    [
      "Couriered again, with the same waybill",
      [courier, set("packed"), set("couriered")],
      ["couriered", "packed", "couriered"],
      { waybill_number: "W1" },
    ],
  ])("%s", (_name, actions, statuses, fields) => {
    const order = orderAfter(actions, TO_DOOR);

    expect(order).toMatchObject({
      status: statuses.at(-1) ?? "pending",
      lines: [{ stock_outcome: null }],
      ...fields,
    });
    expect(liveHistory(order).map(({ status }) => status)).toEqual(["pending", ...statuses]);
    expect(told(TO_DOOR, actions)).toEqual(statuses);
  });

  test("the buyer is not told of a return to Pending", () => {
    expect(told(TO_DOOR, [set("packed"), set("pending")])).toEqual(["packed"]);
  });
});

test.each([
  ["before the goods leave", TO_DOOR, [set("packed"), cancel], "released"],
  ["while they wait for collection", FOR_COLLECTION, [set("couriered"), cancel], "released"],
  ["once they are back", TO_DOOR, [courier, { ...cancel, goods_returned: true }], "released"],
  ["when they are lost", TO_DOOR, [courier, { ...cancel, goods_returned: false }], "deducted"],
  ["by Delete, after they left", TO_DOOR, [courier, remove], "deducted"],
  ["twice by the owner", TO_DOOR, [cancel, cancel, remove], "released"],
  ["twice by the buyer", TO_DOOR, [buyerCancels, buyerCancels], "released"],
  [
    "by the buyer, after an undone payment",
    TO_DOOR,
    [pay(), undoPayment, buyerCancels],
    "released",
  ],
])("cancelling %s", (_name, placed, actions, stock_outcome) => {
  expect(orderAfter(actions, placed)).toMatchObject({
    status: "cancelled",
    lines: [{ stock_outcome }],
  });
  expect(told(placed, actions).filter((kind) => kind === "order_cancelled")).toHaveLength(1);
});

test.each([
  ["Couriered with no waybill", [set("couriered")], "Type the waybill number"],
  ["undoing an earlier status", [set("confirmed"), set("packed"), undo(1)], "Only the latest"],
  ["undoing the placement", [undo("placed")], "Only the latest"],
  ["undoing a cancellation", [cancel, undo(1)], "is cancelled, and that is final"],
  ["moving a cancelled order on", [cancel, set("packed")], "is cancelled, and that is final"],
  [
    "cancelling a closed order",
    [set("received"), tend(15 * DAYS), cancel],
    "is closed, and that is final",
  ],
  ["cancelling a parcel with no word of it", [courier, cancel], "whether they came back"],
  ["the buyer cancelling once it is started", [set("confirmed"), buyerCancels], "paid or started"],
  ["the buyer cancelling after a part payment", [pay(1), buyerCancels], "paid or started"],
  ["marking a cancelled order paid with no amount", [cancel, pay()], "Enter the amount"],
  ["undoing PayFast's payment", [payByPayfast(10000), undoPayment], "that you marked yourself"],
  ["undoing a refunded payment", [pay(), refund(1), undoPayment], "have not refunded"],
  [
    "keeping a cancelled order's money",
    [pay(), cancel, { type: "keepExcess" }],
    "must be refunded",
  ],
  ["voiding PayFast's receipt", [payByPayfast(10000), voidReceipt(1)], "Refund it instead"],
  ["voiding a refunded receipt", [pay(), refund(1), voidReceipt(1)], "has been refunded"],
  ["writing off an order that has paid nothing", [writeOff], "Nothing has been paid"],
  ["writing off more than was shown", [pay(9000), { ...writeOff, seen: 50 }], "It is now R 10.00"],
  ["voiding an amendment", [priceAt(90), voidCharge(1)], "by editing the order again"],
  ["editing a parcel that has left", [courier, priceAt(90)], "has left"],
  [
    "editing from an old screen",
    [priceAt(90), { ...priceAt(80), revision: 1 }],
    "changed meanwhile",
  ],
])("%s is refused", (_name, actions, message) => {
  const before = orderAfter(actions.slice(0, -1), TO_DOOR);

  expect(() => orderAfter(actions.slice(-1), before)).toThrow(message);
});

describe("deadlines", () => {
  const late = tend(20 * DAYS);

  test.each([
    ["PayFast, before half of its day", BY_PAYFAST, [tend(11)], []],
    ["PayFast, after it", BY_PAYFAST, [tend(13), tend(14)], ["payment_reminder"]],
    [
      "PayFast, after the day",
      BY_PAYFAST,
      [tend(13), tend(25), tend(26)],
      ["payment_reminder", "order_cancelled"],
    ],
    ["a payment that PayFast is confirming", { ...BY_PAYFAST, confirming: true }, [late], []],
    ["an overdue transfer", TO_DOOR, [tend(7 * DAYS)], ["payment_reminder"]],
    ["an expired transfer", TO_DOOR, [late], ["order_cancelled"]],
    ["a part payment", TO_DOOR, [pay(100), late], ["payment_received"]],
    ["an undone payment", TO_DOOR, [pay(), undoPayment, late], []],
    ["a started order", TO_DOOR, [set("started_printing"), late], ["started_printing"]],
  ])("%s", (_name, placed, actions, news) => {
    expect(told(placed, actions)).toEqual(news);
    expect(orderAfter(actions, placed).lines[0].stock_outcome).toBe(
      news.includes("order_cancelled") ? "released" : null,
    );
  });

  test.each([
    ["received", 13, false],
    ["received", 15, true],
    ["couriered", 59, false],
    ["couriered", 61, true],
    ["packed", 400, false],
  ])("%s %i days ago: closed is %s", (status, days, closed) => {
    expect(orderAfter([set(status, "W1"), tend(days * DAYS)], TO_DOOR)).toMatchObject({
      status,
      closed_at: closed ? hoursOn(days * DAYS) : null,
      lines: [{ stock_outcome: closed ? "deducted" : null }],
    });
  });
});
