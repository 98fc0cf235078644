import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { bookRows, setVatNumber } from "../builders/books.ts";
import {
  act,
  aProduct,
  aPromotion,
  connect,
  edit,
  medusaOrder,
  ownerView,
  packs,
  placeOrder,
  singles,
  stockOf,
  THREE_PACK,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { reportOf } from "../builders/reports.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
await setVatNumber(api);
afterAll(() => setVatNumber(api, null));

const STOCK = 30;
const cents = (rand: unknown) => Math.round(Number(rand) * 100);
const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);
const rand = fc.constantFrom(0.5, 21, 50, 99.99, 333.33);
const nth = fc.nat(2);

const pay = (order, amount?) =>
  act(api, order, "paid", { paid: true, amount, request_id: unique() });
const refund = (order, amount) =>
  act(api, order, "refunds", { method: "by_hand", amount, reason: "Asked", request_id: unique() });

const MOVES = {
  pay: (order, { amount }) => pay(order, amount),
  payRest: (order) => pay(order),
  refund: (order, { amount }) => refund(order, amount),
  void: (order, { at }) => act(api, order, `receipts/${order.receipts.at(-1 - at)?.id}/void`),
  writeOff: (order) => act(api, order, "write-off"),
  keep: (order) => act(api, order, "keep-excess"),
  quantity: (order, { at }) =>
    edit(api, order, ([first, ...rest]) => [{ ...first, quantity: at * 2 }, ...rest]),
  add: (order, { at, product }) =>
    edit(api, order, (lines) => [...lines, packs(product, at + 1, { Blue: 3 })]),
  text: (order, { amount }) =>
    edit(api, order, (lines) => [{ title: "Extra", unit_price: amount, quantity: 1 }, ...lines]),
  status: (order, { at }) =>
    act(api, order, "status", {
      status: ["packed", "confirmed", "couriered"][at],
      waybill_number: "W1",
    }),
  cancel: (order, { at }) =>
    act(api, order, "status", { status: "cancelled", goods_returned: at > 0 }),
};

const step = fc.record({ move: fc.constantFrom(...Object.keys(MOVES)), amount: rand, at: nth });
const story = fc.array(step, { minLength: 10, maxLength: 10 });

async function expectMedusaToAgree(order) {
  const { total, tax_total, items, summary, status } = await medusaOrder(api, order);
  const lines = (all) =>
    all.map(({ id, quantity, unit_price }) => [id, quantity, unit_price].join()).sort();
  expect([cents(total), lines(items), status === "canceled"]).toEqual([
    cents(order.total),
    lines(order.items),
    order.status === "cancelled",
  ]);
  expect([summary.paid_total, summary.refunded_total].map(cents)).toEqual(
    [order.amount_received, order.amount_refunded].map(cents),
  );
  expect(cents(tax_total)).toBe(Math.round((cents(order.total) * 15) / 115));
}

async function expectBooksToAgree(order) {
  const rows = await bookRows(api, order);
  const booked = (column) => sum(rows.map((row) => cents(row[column])));
  const issued = await api.sql(
    `select case kind when 'credit_note' then -1 else 1 end as sign, cents,
       (contents->>'vat_cents')::int as vat from invoice where reference = $1`,
    [order.reference],
  );
  expect(booked("Net")).toBe(cents(order.amount_received) - cents(order.amount_refunded));
  expect([booked("Sales incl VAT"), booked("VAT")]).toEqual(
    ["cents", "vat"].map((figure) => sum(issued.map((one) => one.sign * one[figure]))),
  );
}

const reportedSales = async () =>
  sum((await reportOf(api)).products.map(({ sales }) => cents(sales)));
const bookedSales = async (order) =>
  sum((await bookRows(api, order)).map((row) => cents(row["Sales incl VAT"])));

/** For a longer search: `STORIES=200 npx vitest run order-property`. */
test(
  "after any run of changes, the books, the invoices, the reports, the stock and Medusa agree",
  { timeout: 1_800_000 },
  async () => {
    const { code: promo_code } = await aPromotion(api, 10);
    const done = new Set<string>();

    const property = fc.asyncProperty(story, async (steps) => {
      const product = await aProduct(api, { price: 99.99, stock: STOCK, bundles: [THREE_PACK] });
      const items = [singles(product, 2), packs(product, 1, { Red: 3 })];
      let order = await ownerView(
        api,
        await placeOrder(api, { items, promo_code, delivery: TO_LOCKER }),
      );
      let isGone = false;
      const before = await reportedSales();

      for (const { move, ...given } of steps) {
        const reply = await MOVES[move](order, { ...given, product });
        expect([200, 400, 404, 409], reply.text).toContain(reply.status);
        if (reply.status !== 200) continue;
        done.add(move);
        isGone ||= move === "cancel" && order.goods_have_left && given.at === 0;
        order = reply.body.order;
        const units = sum(
          order.items.flatMap((line) => (line.product_id ? line.jobs.map((job) => job.units) : [])),
        );
        expect(await stockOf(api, product)).toBe(
          order.status === "cancelled" && !isGone ? STOCK : STOCK - units,
        );
      }
      await expectMedusaToAgree(order);

      // Part payments are sales with no invoice, so the two are equal only once it is settled.
      if (order.amount_due > 0) order = (await pay(order)).body.order;
      if (order.amount_owed_back > 0)
        order = (await refund(order, order.amount_owed_back)).body.order;
      await expectBooksToAgree(order);
      expect(await reportedSales()).toBe(before + (await bookedSales(order)));
    });

    await fc.assert(property, {
      seed: 17,
      numRuns: Number(process.env.STORIES ?? 10),
      endOnFailure: true,
    });
    expect([...done].sort()).toEqual(Object.keys(MOVES).sort());
  },
);
