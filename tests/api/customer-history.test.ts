import { randomInt } from "node:crypto";
import { expect, test } from "vitest";
import {
  act,
  aCustomer,
  anOwnersOrder,
  aSale,
  connect,
  ok,
  ownerView,
  placeOrder,
  unique,
} from "../builders/index.ts";
import { anOldOrder, daysAgo, moveIn } from "../builders/old-site.ts";
import { aQuotation } from "../builders/quotations.ts";
import { aQuote } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const aPhone = () => `083${randomInt(2e6, 1e7)}`;
const knob = (unit_price: number) => [{ title: "Knob", unit_price, quantity: 1 }];
const historyOf = async ({ reference }, query = "") =>
  (await ok(api.admin.get(`/admin/shop/orders/${reference}/customer-history${query}`))).history;
const references = (orders) => orders.map(({ reference }) => reference);

test("a customer is the same from each of their orders, however their details were typed", async () => {
  const phone = aPhone();
  const customer = aCustomer({ phone });
  const old = anOldOrder({
    customer_email: customer.email.toUpperCase(),
    customer_phone: phone,
    status: "completed",
    created_at: daysAgo(400),
  });
  await moveIn(api, { orders: [old] });
  const site = await placeOrder(api, {
    customer: { ...customer, email: ` ${customer.email.toUpperCase()}` },
  });
  const named = await aSale(api, knob(20), {
    customer: { first_name: "thandi", phone: `+27 (${phone.slice(1, 3)}) ${phone.slice(3)}` },
  });
  const chat = await aSale(api, knob(5), { customer: { phone } });
  const quote = await aQuote(api, { email: customer.email.toUpperCase(), message: "Some knobs" });
  await aQuotation(api, {}, quote);
  const all = [chat, named, site, { reference: old.reference_code }];

  for (const order of all) {
    const history = await historyOf(order);
    expect(references(history.orders)).toEqual(references(all.filter((one) => one !== order)));
    expect(history).toMatchObject({
      ...{ spent: 265, amount_due: 100, count: 3, first_ordered_at: old.created_at },
      quotes: [{ id: quote.id, summary: "Some knobs", status: "quoted", total: 6000 }],
    });
  }
  expect(await historyOf(chat, "?limit=1&offset=1")).toMatchObject({
    ...{ spent: 265, count: 3 },
    orders: [{ reference: site.reference, total: 100, spent: 0, amount_due: 100 }],
  });
  expect((await ok(api.admin.get(`/admin/shop/customers?q=${phone}`))).customers).toMatchObject([
    { email: customer.email },
  ]);
});

test("relatives who share a phone each have their own history, and are erased apart", async () => {
  const phone = aPhone();
  const sell = (customer) => aSale(api, knob(10), { customer });
  const thandis = await sell(aCustomer({ phone }));
  const siphos = await sell(aCustomer({ first_name: "Sipho", phone }));
  const byPhone = await sell({ first_name: "Sipho", phone });

  expect(await historyOf(thandis)).toMatchObject({ spent: 10, orders: [] });
  await ok(api.admin.post("/admin/shop/erasures", { reference: thandis.reference }));

  expect(references((await historyOf(byPhone)).orders)).toEqual([siphos.reference]);
  expect(await historyOf(thandis)).toMatchObject({ is_known: false, spent: 0, orders: [] });
});

test.each(["email", "reference"])(
  "an erasure by %s that is cut short is finished by asking again",
  async (by) => {
    const customer = aCustomer({ phone: aPhone() });
    const first = await aSale(api, knob(10), { customer });
    const later = await aSale(api, knob(10), { customer: { ...customer, email: undefined } });
    const asked = by === "email" ? { email: customer.email } : { reference: first.reference };
    const erase = () => api.admin.post("/admin/shop/erasures", asked);

    await api.sql(`alter table shop_order add constraint cut_short
      check (reference <> '${later.reference}' or erased_at is null)`);
    const cut = await erase().finally(() =>
      api.sql("alter table shop_order drop constraint cut_short"),
    );
    await ok(erase());

    expect(cut.status).toBeGreaterThanOrEqual(400);
    for (const order of [first, later])
      expect((await ownerView(api, order)).customer.first_name).toBe("Erased");
  },
);

test("a sale to nobody has no history", async () => {
  await aSale(api, knob(10), { customer: { first_name: "Anna" } });
  const sale = await aSale(api, knob(10), { customer: { first_name: "Anna" } });

  expect(await historyOf(sale)).toMatchObject({ is_known: false, orders: [], quotes: [] });
});

test("what was spent is what was paid and not given back", async () => {
  const customer = aCustomer({ phone: aPhone() });
  const paying = async (price: number, amount: number) => {
    const order = await anOwnersOrder(api, knob(price), { customer });
    await ok(act(api, order, "paid", { paid: true, amount }));
    return order;
  };
  const [part, over, refunded, cancelled] = [
    await paying(1000, 400),
    await paying(100, 130),
    await paying(50, 50),
    await paying(7, 7),
  ];
  await ok(
    act(api, refunded, "refunds", {
      request_id: unique(),
      method: "by_hand",
      amount: 20,
      reason: "Scuffed",
    }),
  );
  await ok(act(api, cancelled, "status", { status: "cancelled" }));
  const deleted = await anOwnersOrder(api, knob(9000), { customer });
  await ok(api.admin.delete(`/admin/shop/orders/${deleted.reference}`));

  expect(await historyOf(part)).toMatchObject({
    ...{ spent: 530, amount_due: 600, owed_back: 37, count: 3 },
    orders: [
      { reference: cancelled.reference, status: "cancelled", spent: 0 },
      { reference: refunded.reference, total: 50, spent: 30 },
      { reference: over.reference, summary: "1 × Knob", spent: 100 },
    ],
  });
});
