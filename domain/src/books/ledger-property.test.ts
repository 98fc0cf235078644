import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  aPlacedOrder,
  cancel,
  changesOf,
  hoursOn,
  keep,
  pay,
  PLACED,
  priceAt,
  refund,
  WITH_VAT,
  writeOff,
} from "../../../tests/builders/order-story.ts";
import { ledgerOf } from "../money/ledger.ts";
import { DEFAULT_SETTINGS } from "../platform/settings.ts";
import { cashBook, FIGURES, totalsOf } from "./cash-book.ts";
import { type Invoice, signOf } from "./invoice.ts";
import { documentsDue } from "./issuing.ts";

const cents = fc.oneof(fc.constantFrom(50, 2100, 5000, 10000), fc.integer({ min: 1, max: 15000 }));
const nth = fc.nat(3);

/** Each gives an action for the order as it then is. */
const moves = fc.oneof(
  { weight: 3, arbitrary: cents.map((amount) => () => pay(amount)) },
  { weight: 2, arbitrary: fc.constant(() => pay()) },
  { weight: 2, arbitrary: cents.map((amount) => () => refund(amount)) },
  { weight: 2, arbitrary: cents.map((amount) => () => priceAt(amount / 100)) },
  nth.map((at) => (order) => ({ type: "voidReceipt", id: order.receipts[at]?.id })),
  nth.map((at) => (order) => ({ type: "voidCharge", id: order.charges[at]?.id })),
  {
    weight: 3,
    arbitrary: fc.constantFrom(keep, keep, writeOff, writeOff, cancel).map((one) => () => one),
  },
);

const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);
const span = (from: number, to: number) => ({ start: hoursOn(from), end: hoursOn(to) });

test("whatever happens to an order, its ledger, its invoices and the cash book agree", async () => {
  const story = fc.array(moves, { maxLength: 14, size: "max" });
  const property = fc.property(story, fc.constantFrom(0, 0, 4000), (steps, deposit_cents) => {
    let order = aPlacedOrder({ ...WITH_VAT, deposit_cents });
    const issued: Invoice[] = [];
    const books = (from: number, to: number) =>
      totalsOf(cashBook([{ ...order, issued } as any], span(from, to)));
    const closed: object[] = [];

    for (const [hour, step] of steps.entries()) {
      const action = { ...step(order), request_id: `${hour}`, now: hoursOn(hour + 0.5) };
      try {
        // Its place in the list gives what it makes an id of its own.
        order = changesOf(order, [...Array(hour).fill({ type: "stopWhatsappUpdates" }), action])[
          hour
        ].order;
      } catch (error) {
        expect(error.name).toBe("ShopError");
      }
      let serial = issued.length;
      const issuer = { shop: DEFAULT_SETTINGS, now: PLACED, nextNumber: () => `${++serial}` };
      issued.push(...documentsDue(order, issued, issuer));

      const { billed, due, owedBack, paid } = ledgerOf(order);
      const all = books(0, 99);
      const invoiced = (figure) => sum(issued.map((one) => signOf(one) * one[figure]));
      const received = sum(order.receipts.map((one) => (one.voided_at ? 0 : one.cents)));
      expect(all.net).toBe(received - sum(order.refunds.map((one) => one.cents)));
      expect(invoiced("cents")).toBe(billed ?? 0);
      expect(Math.min(due, owedBack, ...issued.map((one) => one.cents))).toBe(0);
      if (order.status === "cancelled" ? owedBack === 0 : paid) {
        expect([invoiced("cents"), invoiced("vat_cents")]).toEqual([all.sales, all.vat]);
      }
      expect(documentsDue(order, issued, issuer)).toEqual([]);
      expect(new Set(issued.map(({ cause }) => cause)).size).toBe(issued.length);
      closed.push(books(hour, hour + 1));
    }

    expect(steps.map((_, hour) => books(hour, hour + 1))).toEqual(closed);
    for (const figure of FIGURES.filter(() => order.status !== "cancelled")) {
      expect(sum(closed.map((period) => period[figure])), figure).toBe(books(0, 99)[figure]);
    }
  });

  await fc.assert(property, { seed: 17, numRuns: Number(process.env.STORIES ?? 400) });
});
