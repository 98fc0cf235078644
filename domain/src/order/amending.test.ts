import { expect, test } from "vitest";
import {
  aLine,
  amend,
  aPlacedOrder,
  orderAfter,
  pay,
} from "../../../tests/builders/order-story.ts";
import { unitsLeft } from "../workshop/jobs.ts";

const vases = (quantity: number) => aLine({ quantity });
const fox = (unit_price: number, goods = {}) =>
  aLine({
    id: "fox",
    title: "Fox",
    unit_price,
    goods: { ...aLine().goods, product_id: "fox", ...goods },
  });
const code = (terms: object) => ({
  discounts: [{ code: "SAVE", promotion_id: "1", percent: null, product_ids: null, ...terms }],
});

test.each([
  ["a percentage follows the lines", code({ percent: 10 }), [vases(2), fox(99.95)], 29.99],
  [
    "but not onto other products",
    code({ percent: 10, product_ids: ["vase"] }),
    [vases(2), fox(50)],
    20,
  ],
  [
    "nor onto one that takes no discount",
    code({ percent: 10 }),
    [vases(1), fox(50, { discountable: false })],
    10,
  ],
  ["a fixed amount stays", code({ cents: 8000 }), [vases(3)], 80],
  ["and never passes the goods", code({ cents: 8000 }), [fox(30)], 30],
])("%s", (_name, fields, lines, discount_total) => {
  expect(orderAfter([amend(lines)], aPlacedOrder(fields)).totals).toMatchObject({ discount_total });
});

const delivery = { method: "locker-to-door" };
const terms = { ...delivery, price: 75, free_from: 650 };
const toDoor = (lines, fields = {}) => amend(lines, { delivery, terms, ...fields });

test.each([
  ["keeps its agreed price", { shipping: 60 }, [toDoor([vases(2)])], 60],
  ["is earned", { shipping: 60 }, [toDoor([vases(7)])], 0],
  ["is lost, at today's price", { lines: [vases(7)] }, [toDoor([vases(6)])], 75],
  [
    "stays waived",
    { shipping: 60 },
    [toDoor([vases(1)], { shipping_price: 0 }), toDoor([vases(2)])],
    0,
  ],
  ["goes with the parcel", { shipping: 60, shipping_is_set: true }, [amend([vases(1)])], 0],
])("shipping %s", (_name, fields, actions, shipping_total) => {
  const { totals } = orderAfter(actions, aPlacedOrder({ delivery, ...fields }));

  expect(totals).toMatchObject({ shipping_total, total: totals.item_total + shipping_total });
});

test("an edit that changes nothing is no revision", () => {
  const order = aPlacedOrder();

  expect(orderAfter([amend([vases(1)])], order)).toBe(order);
});

const printed = (units: number) => ({
  type: "markJob",
  line_id: "vase",
  color: null,
  kind: "printed",
  units,
  revision: 0,
});
const packed = { type: "setStatus", status: "packed" };

test.each([
  ["more of what is half printed", [printed(1), amend([vases(5)])], "started_printing", [4]],
  ["taking off what was left", [printed(2), amend([vases(1)])], "finished_printing", [0]],
  [
    "more for a finished order",
    [printed(3), amend([vases(3), fox(9)])],
    "started_printing",
    [0, 1],
  ],
  ["more for one packed without counting", [packed, amend([vases(4)])], "started_printing", [1]],
  [
    "undoing the finish that an edit made",
    [printed(2), amend([vases(1)]), { type: "undoStatus", entry_id: "3+" }],
    "started_printing",
    [1],
  ],
  [
    "going back to printing",
    [printed(3), { type: "setStatus", status: "started_printing" }],
    "started_printing",
    [3],
  ],
  ["less for a packed one", [packed, amend([vases(2)])], "packed", [2]],
])("jobs follow %s", (_name, actions, status, left) => {
  const order = orderAfter([pay(), ...actions], aPlacedOrder({ lines: [vases(3)] }));

  expect([order.status, order.jobs.map(unitsLeft)]).toEqual([status, left]);
});
