import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aLine, aPlacedOrder } from "../../../tests/builders/order-story.ts";
import { applyAction } from "../order/actions.ts";
import { dayName } from "../values/day-name.ts";
import { dueDate, expectedDispatch, workLeft } from "./dispatch.ts";
import { groupByFilament } from "./filament-groups.ts";
import { firstRevision, progressOf, unitsLeft } from "./jobs.ts";
import { filamentMaterial, makingOf } from "./making.ts";

/** Two packs of 2 Red + 1 Blue, with nothing to pay. */
function anOrder(status = "pending", fields = {}) {
  const goods = { ...aLine().goods, unit_count: 3 };
  const choice = { colors: { Red: 2, Blue: 1 } };
  const lines = [aLine({ id: "line", quantity: 2, unit_price: 0, goods, choice, ...fields })];
  return aPlacedOrder({ lines, status, history: [{ id: "0", status }] });
}

const job = (order, color) => order.jobs.find((found) => found.color === color);

function tap(order, kind, color = "Red", units = 1, revision = job(order, color).marks.length) {
  const action = { type: "markJob", line_id: "line", kind, color, units, revision };
  return applyAction(order, action, { now: "2026-12-23", newId: () => crypto.randomUUID() });
}

const after = (...taps) => taps.reduce((order, args) => tap(order, ...args).order, anOrder());

describe("marking", () => {
  const allRed = ["printed", "Red", 4];
  const allBlue = ["shelved", "Blue", 2];

  test.each([
    ["a start", [["started"]], "started_printing"],
    ["a failure", [["failed"]], "started_printing"],
    ["one from the shelf", [["shelved"]], "pending"],
    ["one colour of two", [allRed], "started_printing"],
    ["the last unit", [allRed, allBlue], "finished_printing"],
    ["undoing the last unit", [allRed, allBlue, ["undone", "Blue"]], "started_printing"],
    ["undoing the only start", [["started"], ["undone"]], "pending"],
    [
      "undoing one of two starts",
      [["started"], ["started", "Blue"], ["undone"]],
      "started_printing",
    ],
  ])("%s", (_name, taps, status) => {
    expect(after(...taps).status).toBe(status);
  });

  test("a failed print is still to make", () => {
    const order = after(["printed"], ["failed"], ["shelved"]);
    expect(progressOf(job(order, "Red"))).toMatchObject({ done: 2, failed: 1, shelved: 1 });
    expect(workLeft(order).minutes).toBe(4 * 60);
  });

  test("a repeated tap changes nothing, and another from the same old screen is refused", () => {
    const order = after(["printed"]);
    expect(tap(order, "printed", "Red", 1, 0)).toEqual({ order });
    expect(() => tap(order, "shelved", "Red", 1, 0)).toThrow("It stands at 1 of 4 done");
  });

  test("an order that has moved on is left where it is", () => {
    expect(() => tap(anOrder("packed"), "started")).toThrow("not in the print queue");
    expect(tap(anOrder("started_printing"), "shelved").order.status).toBe("started_printing");
  });

  test("undoing Finished on the order takes back the tap that finished it", () => {
    const order = after(allRed, allBlue);
    const undo = { type: "undoStatus", entry_id: order.history.at(-1).id };

    const undone = [undo, undo].reduce(
      (now, again) => applyAction(now, again, { now: "2026-12-23" }).order,
      order,
    );

    expect([undone.status, undone.jobs.map(unitsLeft)]).toEqual(["started_printing", [0, 2]]);
  });

  test("two parts of one colour are told apart by their revisions", () => {
    const part = { name: "knob.stl", units: 5, color: "Red" };
    const order = anOrder("pending", { making: { lead_days: 2, parts: [part, part] } });
    const second = firstRevision(order.jobs, order.jobs[1]);

    const once = tap(order, "printed", "Red", 3, second).order;

    expect(tap(once, "printed", "Red", 3, second).order).toBe(once);
    expect(tap(once, "printed", "Red", 1, 0).order.jobs.map(unitsLeft)).toEqual([9, 7]);
  });

  test("whatever is tapped, counts stay in range and the order finishes with its last unit", async () => {
    const taps = fc.tuple(
      fc.constantFrom("started", "printed", "shelved", "failed", "undone"),
      fc.constantFrom("Red", "Blue"),
      fc.integer({ min: 1, max: 3 }),
    );
    const holds = (sequence) => {
      let order = anOrder();
      for (const args of sequence) {
        try {
          order = tap(order, ...args).order;
        } catch (error) {
          expect(error.name).toBe("ShopError");
        }
        const left = order.jobs.map(unitsLeft);
        expect(Math.min(...left)).toBeGreaterThanOrEqual(0);
        expect(order.status === "finished_printing").toBe(Math.max(...left) === 0);
      }
    };
    await fc.assert(fc.property(fc.array(taps, { maxLength: 30, size: "max" }), holds), {
      seed: 9,
    });
  });
});

test.each([
  [null, "PLA"],
  ["Eco-friendly pla plastic", "PLA"],
  ["pet-g", "PETG"],
  ["PLA (Silk)", "SILK PLA"],
  ["Plastic", "PLASTIC"],
])("the material %s is the filament %s", (typed, filament) => {
  expect(filamentMaterial(typed)).toBe(filament);
});

test("a lead time counts only while the product is made to order", () => {
  const details = { lead_days: 7, materials: null, weight: "1,2 kg", print_minutes: null };
  expect(makingOf(details, true)).toMatchObject({ lead_days: 7, grams: 1200 });
  expect(makingOf(details, false).lead_days).toBe(2);
});

test("each spool comes once, the most urgent first, and a finished one last", () => {
  const jobs = [
    ["2027-01-04", "Black", "PLA", 2],
    ["2027-01-05", "Red", "PLA", 0],
    ["2027-01-05", "Blue", "PETG", 0],
    ["2027-01-05", "White", "PLA", 0],
    ["2027-01-08", "Red", "PLA", 1],
    ["2027-01-08", "Red", "PETG", 0],
  ].map(([due, color, material, done]) => ({ due, color, material, done, units: 2, grams: 10 }));
  expect(
    groupByFilament(jobs).map(({ color, material, grams }) => `${color} ${material} ${grams}`),
  ).toEqual(["Blue PETG 20", "Red PLA 30", "White PLA 20", "Red PETG 20", "Black PLA 0"]);
});

test.each([
  ["the lead time, over Christmas", "2026-12-23T08:00Z", 2, 1, "Mon 28 Dec"],
  ["the next South African day", "2026-12-22T22:30Z", 1, 1, "Thu 24 Dec"],
  ["a queue longer than the lead time", "2026-12-23T08:00Z", 2, 61, "Mon 4 Jan"],
  ["a queue shorter than it, over Easter", "2027-03-24T08:00Z", 3, 20, "Wed 31 Mar"],
  ["never today", "2026-12-23T08:00Z", 0, 0, "Thu 24 Dec"],
])("dispatch follows %s", (_name, paid, leadDays, hours, day) => {
  const now = new Date(paid);
  const outlook = { now, due: dueDate(now, leadDays), minutes: hours * 60, hoursPerDay: 12 };
  expect(dayName(expectedDispatch(outlook))).toBe(day);
});
