import { expect, test } from "vitest";
import {
  hoursOn,
  keep,
  orderAfter,
  pay,
  refund,
  undoPayment,
} from "../../../tests/builders/order-story.ts";
import { cashBook, totalsOf } from "../books/cash-book.ts";
import { ledgerOf } from "../money/ledger.ts";
import { progressOf } from "../workshop/jobs.ts";
import { firstFormatSchema, fromFirstFormat } from "./first-format.ts";

const LINE = {
  ...{ id: "line", title: "Knobs", image_url: null, quantity: 1, unit_price: 100 },
  ...{ product_id: "carrier", variant_id: "carrier", unit_count: 1, custom_print_id: 800 },
};
const PART = {
  material: "PETG",
  color: "Red",
  grams: 3,
  minutes: 9,
  settings: null,
  upload_id: null,
};

function converted(actions, fields = {}) {
  const order = orderAfter(actions);
  const old = firstFormatSchema.parse({
    ...order,
    ...{ id: "1", key: "k", medusa_order_id: "1", payment_collection_id: "1", notes: null },
    ...{ whatsapp_updates: false, charges: [], jobs: [], changed_at: hoursOn(9) },
    ...{ kept_excess_cents: 0, stock_outcome: null, lines: [LINE] },
    customer: { ...order.customer, phone: "" },
    ...fields,
  });
  const parts = new Map([[800, [20, 2].map((units) => ({ ...PART, name: "knob.stl", units }))]]);
  return fromFirstFormat(old, {
    parts,
    reservations: [],
    discounts: [],
    shipping_is_set: false,
    vat: null,
  });
}

test.each([
  ["that still stands", [pay(12100)], { kept: 2100, owedBack: 0 }, 10000],
  [
    "and then R50 refunded, whose R29 stays in the books",
    [pay(12100), refund(5000)],
    { billed: 7100 },
    7100,
  ],
  [
    "whose payment was undone",
    [pay(12100), undoPayment, pay(10000), pay(10000)],
    { owedBack: 10000 },
    10000,
  ],
  ["and a double payment since", [pay(12100), keep, pay(10000)], { owedBack: 10000 }, 10000],
])("R21 kept %s", (_name, actions, ledger, sales) => {
  const order = converted(actions, { kept_excess_cents: 2100 });

  expect(ledgerOf(order)).toMatchObject(ledger);
  const book = cashBook([{ ...order, issued: [] }], { start: hoursOn(0), end: hoursOn(9) });
  expect(totalsOf(book).sales).toBe(sales);
});

test("a quote that was half done is half done in each part", () => {
  const marks = ["failed", "printed", "printed", "undone"].map((kind) => ({
    kind,
    color: null,
    units: 1,
  }));

  const { jobs } = converted([pay()], { lines: [{ ...LINE, quantity: 2, marks }] });

  expect(jobs.map((job) => ({ ...job, ...progressOf(job) }))).toMatchObject([
    { units: 40, done: 20, failed: 1 },
    { units: 4, done: 2, failed: 0 },
  ]);
});

test("an empty e-mail address becomes a date of erasure, and gets no file names back", () => {
  const customer = { first_name: "Erased", last_name: "customer", email: "", phone: "" };

  expect(converted([pay()], { customer })).toMatchObject({
    erased_at: hoursOn(9),
    jobs: [{ name: null }],
  });
});
