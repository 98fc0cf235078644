import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  aLine,
  amend,
  aPlacedOrder,
  cancel,
  changesOf,
  hoursOn,
  keep,
  pay,
  payByPayfast,
  refund,
  undoPayment,
  voidReceipt,
  WITH_VAT,
  writeOff,
} from "../../../tests/builders/order-story.ts";
import { cashBook, totalsOf } from "../books/cash-book.ts";
import { spanOf } from "../books/period.ts";
import { toCents } from "../values/rand.ts";
import { centsPerKg } from "./cost.ts";
import { linesSoldBy, NO_COSTING, updateCosting } from "./costing.ts";
import { marginOf } from "./margin.ts";
import { rowsIn, rowsOf } from "./order-rows.ts";
import { reportCsv } from "./report-csv.ts";
import { reportOf } from "./report.ts";
import { dayOf, dependsOnPeriod } from "./takings.ts";

/** One unit takes R20 of filament and R6 of printer time, and has R1 of other costs. */
const making = { lead_days: 2, material: "PLA", grams: 50, minutes: 120 };
const RATES = { cents_per_kg: { "PLA|": 40000 }, cents_per_hour: 300, other_cents: 100 };

const line = (id: string, fields: object = {}) =>
  aLine({ id, making, goods: { ...aLine().goods, product_id: id }, ...fields });
const vase = line("vase");
const hook = line("hook", { unit_price: 50 });
const anOrder = (fields: object = {}) => aPlacedOrder({ lines: [vase], moved_in: null, ...fields });

const day = (count: number) => dayOf(hoursOn(24 * count));
const on = (count: number, action: object) => ({ ...action, now: hoursOn(24 * count + 1) });
const days = (from: number, to = from) => ({ from: day(from), to: day(to) });
const status = (to: string) => ({ type: "setStatus", status: to });
const failed = { type: "markJob", line_id: "vase", kind: "failed", units: 1, revision: 0 };
const HANDED_OVER = status("received");

function saved(known, before, order) {
  const rates = linesSoldBy(before, order).map(({ id }) => [id, RATES]);
  return updateCosting(known, order, Object.fromEntries(rates));
}

/** As the shop keeps and reads the rows. */
function reportOn(order, costing, period) {
  const { goods, payments } = rowsOf(order, costing);
  const isWithin = (row) => row.day >= period.from && row.day <= period.to;
  const rows = dependsOnPeriod(order)
    ? rowsIn(period, order, costing)
    : { goods: goods.filter(isWithin), payments: payments.filter(isWithin) };
  const titles = rows.goods.map(({ goods: id }) => [id, { title: id, is_deleted: false }] as const);
  return reportOf(rows, new Map(titles));
}

function reportAfter(actions, placed = anOrder(), period = days(0, 99)) {
  let [order, costing] = [placed, saved(NO_COSTING, null, placed)];
  for (const change of changesOf(placed, actions))
    [order, costing] = [change.order, saved(costing, order, change.order)];
  return reportOn(order, costing, period);
}

/** `[title, units, sales, cost, profit]` */
const table = ({ products }) =>
  products.map(({ title, units, sales, cost, profit }) => [title, units, sales, cost, profit]);

describe("one vase of R100, which costs R27", () => {
  const back = (restock) => ({
    ...refund(10000),
    returned: [{ id: "vase", quantity: 1, restock }],
  });
  test.each([
    ["unpaid", [], null],
    ["paid", [pay()], [1, 100, 27, 73]],
    ["part paid", [pay(4000)], [1, 40, 27, 13]],
    ["paid by PayFast", [{ ...payByPayfast(10000), fee_cents: 550 }], [1, 100, 32.5, 67.5]],
    ["overpaid, and the excess kept", [pay(12000), keep], [1, 100, 27, 73]],
    ["short, and written off", [pay(9950), writeOff], [1, 99.5, 27, 72.5]],
    ["marked paid by mistake", [pay(), undoPayment], null],
    ["printed at the second try", [pay(), failed], [1, 100, 53, 47]],
    ["partly refunded", [pay(), refund(3000)], [1, 70, 27, 43]],
    ["cancelled, and still to be refunded", [pay(), cancel], [1, 100, 27, 73]],
    ["cancelled and refunded", [pay(), cancel, refund(10000)], null],
    ["given up after a failed print", [pay(), failed, cancel, refund(10000)], [0, 0, 26, -26]],
    ["refunded, and kept by its buyer", [pay(), HANDED_OVER, refund(10000)], [0, 0, 27, -27]],
    ["returned broken", [pay(), HANDED_OVER, back(false)], [0, 0, 27, -27]],
    ["returned to stock", [pay(), HANDED_OVER, back(true)], null],
  ])("%s", (_, actions, figures) => {
    expect(table(reportAfter(actions))).toEqual(figures ? [["vase", ...figures]] : []);
  });

  test("made to order and cancelled once printed, its printing is lost", () => {
    const actions = [pay(), status("finished_printing"), cancel, refund(10000)];
    const report = reportAfter(actions, anOrder({ lines: [{ ...vase, draws: [] }] }));
    expect(table(report)).toEqual([["vase", 0, 0, 26, -26]]);
  });

  test.each([
    ["counted in the queue", { ...failed, kind: "printed", units: 3 }],
    ["called finished", status("finished_printing")],
  ])(
    "three that were %s and then edited off are lost, unless they go back to stock",
    (_, print) => {
      const lost = (draws, ...edits: number[]) => {
        const lines = (quantity) => (quantity > 0 ? [{ ...vase, draws, quantity }, hook] : [hook]);
        const actions = [pay(), print, ...edits.map((quantity) => amend(lines(quantity)))];
        return reportAfter(actions, anOrder({ lines: lines(3) })).goods.known.costs.failed_prints;
      };
      expect([lost([], 1), lost([], 0), lost([], 1, 3), lost(vase.draws, 1)]).toEqual([
        52, 78, 0, 0,
      ]);
    },
  );

  test("VAT is no income", () => {
    const [row] = reportAfter([pay()], anOrder(WITH_VAT)).products;
    expect(row).toMatchObject({ sales: 100, vat: 13.04, cost: 27, profit: 59.96 });
  });

  test("as a free replacement it is a cost with no sale", () => {
    const order = anOrder({ source: "replacement", lines: [{ ...vase, unit_price: 0 }] });
    expect(table(reportAfter([], order))).toEqual([["vase", 0, 0, 27, -27]]);
  });
});

test("a discount comes off the lines that it covers, and shipping stands apart", () => {
  const discounts = [{ code: "V", promotion_id: "v", percent: 10, product_ids: ["vase"] }];
  const report = reportAfter([pay()], anOrder({ lines: [hook, vase], discounts, shipping: 60 }));

  expect(table(report)).toEqual([
    ["vase", 1, 90, 27, 63],
    ["hook", 1, 50, 27, 23],
    ["Shipping", 0, 60, null, null],
  ]);
  expect([report.totals.sales, report.goods.profit]).toEqual([200, 86]);
});

test("a refund comes off what was returned, on its own day", () => {
  const returned = [{ id: "hook", quantity: 1, restock: true }];
  const actions = [pay(), HANDED_OVER, on(9, { ...refund(5000), returned })];
  const report = reportAfter(actions, anOrder({ lines: [vase, hook] }), days(9));
  expect(table(report)).toEqual([["hook", -1, -50, -27, -23]]);
});

test("an edit counts on its own day, and leaves the day of the sale as it was", () => {
  const actions = [pay(), on(9, amend([hook])), on(9, refund(5000))];

  expect(table(reportAfter(actions, anOrder(), days(0)))).toEqual([["vase", 1, 100, 27, 73]]);
  expect(table(reportAfter(actions))).toEqual([["hook", 1, 50, 27, 23]]);
});

test("a sale goes to the way that it was really paid, and quiet months are listed", () => {
  const actions = [
    { ...pay(), method: "cash" },
    on(1, payByPayfast(10000)),
    on(60, voidReceipt(1)),
  ];
  const { methods, months } = reportAfter(actions);

  expect(methods.filter(({ sales }) => sales)).toMatchObject([{ method: "payfast", sales: 100 }]);
  expect(months.map(({ month, sales }) => `${month} ${sales}`)).toEqual([
    "2026-12 100",
    "2027-01 0",
    "2027-02 0",
  ]);
});

test("an unknown cost is null, and says why; what is known is given beside it", () => {
  const unweighed = { ...vase, id: "large", making: { ...making, grams: null, material: "TPU" } };
  const report = reportAfter([pay()], anOrder({ lines: [vase, unweighed] }));

  expect(report.products).toMatchObject([
    {
      ...{ units: 2, sales: 200, cost: null, profit: null, known: { sales: 100, profit: 73 } },
      ...{ missing: ["weight", "filament"], unpriced_filament: ["TPU"] },
    },
  ]);
  expect(reportCsv(report, "semicolon")).toContain(
    ";unknown;unknown;100,00;73,00;no weight, no price for TPU\r\n",
  );
});

test("an order that was paid before rates were kept never gets any", () => {
  const [paid, moved] = changesOf(anOrder(), [pay(), HANDED_OVER]).map(({ order }) => order);
  const costing = saved(updateCosting(NO_COSTING, paid), paid, moved);
  expect(reportOn(moved, costing, days(0)).products).toMatchObject([
    { sales: 100, cost: null, missing: ["unrecorded"] },
  ]);
});

const SPOOLS = [
  { material: "PLA", color: "Red", price_per_kg: 300 },
  { material: "PLA", color: "Blue", price_per_kg: 400 },
  { material: "PLA", color: "Gold", price_per_kg: null },
];

test.each([
  ["PLA", "Red", 30000],
  ["PLA", null, 35000],
  ["PLA", "Gold", null],
  ["PLA", "Pink", null],
  ["PETG", null, null],
])("%s in %s costs %s cents a kg", (material, color, cents) => {
  expect(centsPerKg({ material, color }, SPOOLS)).toBe(cents);
});

test("a margin is of the price less VAT, and needs no time when the printer is free", () => {
  const unit = { price: 115, weight: "0,1 kg", materials: "pla", color: "Red", other_cost: 4 };
  const shop = { spools: SPOOLS, printer_cost_per_hour: 3, vat_percent: 15 };
  const untimed = { ...unit, print_minutes: null };

  expect(marginOf({ ...unit, print_minutes: 120 }, shop)).toEqual({
    cost: 40,
    profit: 60,
    percent: 60,
  });
  expect(marginOf(untimed, shop)).toMatchObject({ cost: null, missing: ["minutes"] });
  expect(marginOf(untimed, { ...shop, printer_cost_per_hour: 0 }).cost).toBe(34);
});

const cents = fc.oneof(fc.constantFrom(50, 5000, 10000), fc.integer({ min: 1, max: 25000 }));
const nth = fc.nat(2);
const always = (...actions) => fc.constantFrom(...actions).map((action) => () => action);

/** Each gives an action for the order as it then is. */
const moves = fc.oneof(
  cents.map((amount) => () => ({ ...pay(amount), method: "cash" })),
  cents.map((amount) => () => ({ ...payByPayfast(amount), fee_cents: amount % 700 })),
  cents.map((amount) => () => refund(amount)),
  cents.map((amount) => (order) => ({
    ...refund(amount),
    returned: [{ id: order.lines[0].id, quantity: 1, restock: amount % 2 === 0 }],
  })),
  cents.map((amount) => (order) => {
    const added = line(`at ${amount} in ${order.charges.length}`, { unit_price: amount / 100 });
    return amend([...order.lines.slice(amount % 2), added], { shipping_price: amount % 70 });
  }),
  nth.map((at) => (order) => ({ type: "voidReceipt", id: order.receipts[at]?.id })),
  nth.map((at) => (order) => ({ type: "voidCharge", id: order.charges[at]?.id })),
  always(pay(), undoPayment),
  always(keep, writeOff, failed),
  always(HANDED_OVER, { ...cancel, goods_returned: false }, { ...cancel, goods_returned: true }),
);

/** For a longer search: `STORIES=5000 npx vitest run report.test`. */
test("whatever happens to an order, every grouping adds up to the cash book, for any period", () => {
  const story = fc.array(fc.tuple(moves, fc.boolean()), { maxLength: 10, size: "max" });
  const discounts = [{ code: "TEN", promotion_id: null, percent: 10 }];
  const lines = [{ ...vase, unit_price: 33.33, quantity: 3 }, hook];
  const sum = (rows, figure) => rows.reduce((total, row) => total + toCents(row[figure]), 0);
  let rare = 0;

  const property = fc.property(story, nth, (steps, start) => {
    let order = anOrder({
      ...WITH_VAT,
      lines,
      discounts,
      shipping: 60,
      deposit_cents: start % 2 ? 4000 : 0,
    });
    if (start === 2) {
      const old = { old_id: "1", placed_at: order.placed_at, payment: 10000, remark: "" };
      const arrival = { type: "moveIn", ...old, status: { steps: [], delivered: false } };
      order = changesOf({ ...order, source: "import" }, [arrival])[0].order;
    }
    let [costing, today] = [saved(NO_COSTING, null, order), 0];
    for (const [at, [step, isNextDay]] of steps.entries()) {
      today += Number(isNextDay);
      const action = { ...step(order), request_id: `${at}`, now: hoursOn(24 * today + 1 + at) };
      // Its place in the list gives what it makes an id of its own.
      const waits = Array(at + 1).fill({ type: "stopWhatsappUpdates" });
      try {
        const changed = changesOf(order, [...waits, action]).at(-1)!.order;
        [order, costing] = [changed, saved(costing, order, changed)];
      } catch (error) {
        expect(error.name).toBe("ShopError");
      }
    }
    rare += Number(dependsOnPeriod(order));

    for (const period of [days(0, 99), days(0, 1), days(1, 3), days(2, 99), days(today)]) {
      const books = totalsOf(cashBook([{ ...order, issued: [] } as any], spanOf(period)));
      const { products, months, sources, methods, totals } = reportOn(order, costing, period);
      const inBooks = [products, months, sources, methods, [totals]].map(
        (rows) => sum(rows, "sales") - sum(rows, "imported_sales"),
      );
      expect([...inBooks, sum(products, "vat")]).toEqual([
        ...Array(5).fill(books.sales),
        books.vat,
      ]);
      if (start === 2) continue;
      const costs = products.map(({ known }) => known.costs);
      expect(sum(costs, "payfast_fees")).toBe(books.fees);
    }
  });

  fc.assert(property, { seed: 17, numRuns: Number(process.env.STORIES ?? 400) });
  expect(rare).toBeGreaterThan(0);
});
