import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type BookedOrder, cashBook, FIGURES, totalsOf } from "./cash-book.ts";
import { monthOf, spanOf } from "./period.ts";

const on = (day: number) => new Date(Date.UTC(2025, 2, day, 10)).toISOString();
const totals = (order: BookedOrder, from: string, to: string) =>
  totalsOf(cashBook([order], spanOf({ from, to })));

function anOrder(
  payments: number[][],
  refunds: number[][] = [],
  cancelledOn?: number,
): BookedOrder {
  return {
    reference: "LBL-K7MQQ",
    customer_name: "Thandi Example",
    totals: { total: 99.99 },
    vat_cents: 1304,
    deposit_cents: 0,
    placed_at: on(1),
    history: cancelledOn ? [{ status: "cancelled", at: on(cancelledOn) }] : [],
    issued: [],
    charges: [],
    receipts: payments.map(([day, cents, undoneAfter]) => ({
      source: "owner",
      source_id: "",
      cents,
      fee_cents: 0,
      at: on(day),
      voided_at: undoneAfter ? on(day + undoneAfter) : null,
    })),
    refunds: refunds.map(([day, cents]) => ({
      method: "by_hand",
      state: "done",
      request_id: String(day),
      cents,
      at: on(day),
    })),
  };
}

test.each([
  [
    "paid in thirds",
    anOrder([
      [1, 3333],
      [2, 3333],
      [3, 3333],
    ]),
    { sales: 9999, vat: 1304 },
  ],
  ["overpaid", anOrder([[1, 12000]]), { received: 12000, sales: 9999, vat: 1304 }],
  ["half refunded", anOrder([[1, 9999]], [[2, 5000]]), { net: 4999, sales: 4999, vat: 652 }],
  ["cancelled and refunded", anOrder([[1, 9999]], [[3, 9999]], 2), { net: 0, sales: 0, vat: 0 }],
  ["paid after cancelling", anOrder([[3, 9999]], [], 2), { received: 9999, sales: 0, vat: 0 }],
])("an order that was %s", (_story, order, figures) => {
  expect(totals(order, "2025-03-01", "2025-03-31")).toMatchObject(figures);
});

test("two months add up to the period that spans them", async () => {
  const payment = fc.tuple(
    fc.integer({ min: 20, max: 40 }),
    fc.integer({ min: 1, max: 12000 }),
    fc.nat(10),
  );
  const property = fc.property(fc.array(payment, { maxLength: 5 }), (payments) => {
    const order = anOrder(payments);
    const [march, april] = [
      totals(order, "2025-03-01", "2025-03-31"),
      totals(order, "2025-04-01", "2025-04-30"),
    ];
    const both = totals(order, "2025-03-01", "2025-04-30");
    for (const figure of FIGURES) expect(march[figure] + april[figure]).toBe(both[figure]);
  });
  await fc.assert(property, { seed: 9 });
});

test("last month ends on its own last day, across a new year too", () => {
  expect(monthOf("2024-03-31", -1)).toEqual({ from: "2024-02-01", to: "2024-02-29" });
  expect(monthOf("2025-01-15", -1)).toEqual({ from: "2024-12-01", to: "2024-12-31" });
});
