import { describe, expect, onTestFinished, test } from "vitest";
import {
  anInvoicedOrder,
  bookRows,
  documentsOf,
  payOnPracticePage,
  refundByHand,
} from "../builders/books.ts";
import {
  aCustomer,
  act,
  anOwnersOrder,
  aProduct,
  aPromotion,
  buyerView,
  changeProduct,
  connect,
  edit,
  jobsOf,
  linkOf,
  medusaOrder,
  ok,
  ownerView,
  packs,
  placeOrder,
  queuedFor,
  runJob,
  singles,
  stockOf,
  THREE_PACK,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { placesHolding } from "../builders/traces.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const more =
  (quantity) =>
  ([first, ...rest]) => [{ ...first, quantity }, ...rest];

describe("an order that the owner enters", () => {
  test("needs no cart and no customer, and is made once", async () => {
    const product = await aProduct(api);
    const items = [
      { ...singles(product, 2, "Red"), unit_price: "90,00" },
      { title: "Design time", unit_price: 50, quantity: 1, to_print: false },
    ];
    const request = { request_id: unique(), items, discount: 30 };
    const send = (body) => api.admin.post("/admin/shop/orders", body);

    const [{ order }, again] = await Promise.all([ok(send(request)), ok(send(request))]);

    expect(again.order.reference).toBe(order.reference);
    expect(order).toMatchObject({
      source: "owner",
      total: 200,
      erased_at: null,
      customer: { email: "" },
    });
    expect((await send({ ...request, discount: 40 })).body.message).toContain(order.reference);
    expect(await stockOf(api, product)).toBe(8);
    await ok(act(api, order, "paid", { paid: true }));
    expect(await medusaOrder(api, order)).toMatchObject({ total: 200, payment_status: "captured" });
    expect(await jobsOf(api, order)).toMatchObject([{ units: 2, color: "Red" }]);
    expect(await documentsOf(api, order)).toEqual(["Invoice 200"]);
    expect(
      await api.sql("select from outbox_message where reference = $1 and channel = 'email'", [
        order.reference,
      ]),
    ).toEqual([]);
  });

  test("with a deposit is asked for that first, and is then invoiced and queued", async () => {
    const items = [{ title: "80 knobs", unit_price: 6000, quantity: 1 }];
    const order = await anOwnersOrder(api, items, { deposit: 3000, customer: aCustomer() });
    const link = linkOf(order);
    expect((await buyerView(api, link)).bank_transfer.amount).toBe(3000);

    const { order: begun } = await ok(act(api, order, "paid", { paid: true, amount: 3000 }));

    expect(begun).toMatchObject({ paid: false, may_start: true, amount_due: 3000, concerns: [] });
    expect(await documentsOf(api, order)).toEqual(["Invoice 6000"]);
    expect(await jobsOf(api, order)).toHaveLength(1);
  });

  test("is refused with its cause, and leaves nothing behind", async () => {
    const product = await aProduct(api, { stock: 3, bundles: [THREE_PACK] });
    const rows = () => api.sql("select from shop_order where cart_id is null");
    const before = await rows();

    for (const [fields, status, cause] of [
      [{ items: [singles(product), packs(product, 1, { Red: 3 })] }, 409, "Only 3 of"],
      [{ items: [{ title: "Thing", quantity: 1 }] }, 400, "items.0.unit_price"],
      [{ items: [{ quantity: 1 }] }, 400, "items.0.variant_id"],
      [{ items: [singles(product)], discount: 101 }, 400, "only R 100.00"],
      [{ items: [singles(product)], customer: { email: "no" } }, 400, "customer.email"],
    ]) {
      const reply = await api.admin.post("/admin/shop/orders", { request_id: unique(), ...fields });
      expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)]);
    }
    expect(await rows()).toEqual(before);
  });
});

test("raising a paid order gives a debit note, and lowering it a credit note", async () => {
  const product = await aProduct(api);
  const order = await anInvoicedOrder(api, { items: [singles(product, 2)] });
  await changeProduct(api, product, { price: 150 });

  const { order: raised } = await ok(
    edit(api, order, (lines) => [...more(3)(lines), singles(product, 1, "Blue")]),
  );

  expect(raised).toMatchObject({ revision: 2, total: 450, paid: false, amount_due: 250 });
  expect((await buyerView(api, order)).bank_transfer.amount).toBe(250);
  expect((await jobsOf(api, order)).map(({ units }) => units).sort()).toEqual([1, 3]);
  expect(await stockOf(api, product)).toBe(6);

  const { order: lowered } = await ok(edit(api, order, ([, blue]) => [blue], { notify: false }));
  expect(lowered).toMatchObject({ total: 150, paid: true, amount_owed_back: 50 });
  await refundByHand(api, order, 50);

  expect(await documentsOf(api, order)).toEqual([
    "Invoice 200",
    "Debit note 250",
    "Credit note 300",
  ]);
  expect(await stockOf(api, product)).toBe(9);
  expect((await queuedFor(api, order)).filter((kind) => kind === "order_amended")).toHaveLength(1);
  expect(await bookRows(api, order)).toMatchObject([
    { Type: "Payment", "Sales incl VAT": "200.00" },
    { Type: "Order changed", "Sales incl VAT": "-50.00" },
    { Type: "Refund", "Credit or debit note": expect.stringMatching(/^CN-/) },
  ]);
  expect(await medusaOrder(api, order)).toMatchObject({
    total: 150,
    items: [{ quantity: 1, unit_price: 150, metadata: { color: "Blue" } }],
    summary: { paid_total: 200, refunded_total: 50, pending_difference: 0 },
  });
});

test("a preview changes nothing, a repeat counts once, and the second of two edits is refused", async () => {
  const product = await aProduct(api, { stock: 5 });
  const order = await placeOrder(api, { items: [singles(product)] });
  const { revision, items } = await ownerView(api, order);
  const send = (quantity, fields) =>
    act(api, order, "edit", { revision, items: [{ id: items[0].id, quantity }], ...fields });

  expect((await ok(send(4, { request_id: "a", preview: true }))).order.total).toBe(400);
  expect((await send(6, { request_id: "a" })).body.code).toBe("out_of_stock");
  expect(await stockOf(api, product)).toBe(4);

  const replies = await Promise.all([send(5, { request_id: "a" }), send(5, { request_id: "a" })]);
  expect(replies.map(({ body }) => body.order.revision)).toEqual([2, 2]);
  expect((await send(2, { request_id: "b" })).status).toBe(409);
  await ok(edit(api, order, () => [singles(product, 5, "Blue")]));
  expect(await stockOf(api, product)).toBe(0);
});

test("a code that is used up still follows the lines, and cancelling gives back what it was charged", async () => {
  const campaign = {
    name: unique(),
    campaign_identifier: unique(),
    budget: { type: "spend", limit: 99, currency_code: "zar" },
  };
  const { code, id } = await aPromotion(api, 10, { limit: 1, campaign });
  const product = await aProduct(api);
  const order = await placeOrder(api, { items: [singles(product)], promo_code: code });

  const { order: edited } = await ok(
    edit(api, order, () => [singles(product, 3, "Blue")], { delivery: TO_LOCKER }),
  );

  const totals = { discount_total: 30, shipping_total: 60, total: 330 };
  expect(edited).toMatchObject(totals);
  expect(await medusaOrder(api, order)).toMatchObject(totals);
  await ok(act(api, order, "status", { status: "cancelled" }));
  const { promotion } = await ok(
    api.admin.get(`/admin/promotions/${id}?fields=used,*campaign.budget`),
  );
  expect([promotion.used, promotion.campaign.budget.used]).toEqual([0, 0]);
});

test("erasure reaches what an edit took off", async () => {
  const [word, customer] = [`Naledi${unique()}`, aCustomer()];
  const delivery = {
    method: "locker-to-door",
    address: word,
    city: "Pretoria",
    province: "Gauteng",
    postal_code: "0083",
  };
  const line = (title) => ({ title, unit_price: 10, quantity: 1 });
  const order = await anOwnersOrder(api, [line(`${word}'s sign`)], { customer, delivery });
  await ok(edit(api, order, () => [line(`${word}'s door`)]));
  await ok(act(api, order, "status", { status: "cancelled" }));

  await ok(api.admin.post("/admin/shop/erasures", { email: customer.email }));

  expect((await ownerView(api, order)).erased_at).toEqual(expect.any(String));
  expect(await placesHolding(api, [word])).toEqual([]);
});

test("a mirror that keeps failing is put before the owner, and catches up", async () => {
  const product = await aProduct(api);
  const order = await placeOrder(api, { items: [singles(product)] });
  const { medusa_order_id } = await ownerView(api, order);
  await api.sql(
    `alter table order_change add constraint refuse check (order_id <> '${medusa_order_id}')`,
  );
  try {
    await ok(edit(api, order, more(2)));
    await runJob(api, "tend-orders");
    await runJob(api, "tend-orders");
    expect((await ownerView(api, order)).concerns).toMatchObject([{ kind: "mirror_failing" }]);
  } finally {
    await api.sql("alter table order_change drop constraint refuse");
  }

  await runJob(api, "tend-orders");

  expect((await ownerView(api, order)).concerns).toEqual([]);
  expect([(await medusaOrder(api, order)).total, await stockOf(api, product)]).toEqual([200, 8]);
});

const each = { target_type: "items", allocation: "each", max_quantity: 10, currency_code: "zar" };

test.each([
  [
    "20% off each",
    () => ({ application_method: { ...each, type: "percentage", value: 20 } }),
    [100, 20, 200],
  ],
  [
    "R10 off each",
    () => ({ application_method: { ...each, type: "fixed", value: 10 } }),
    [50, 10, 100],
  ],
  [
    "buy 2, get 1 free",
    ({ id }) => {
      const rules = [{ attribute: "items.product.id", operator: "in", values: [id] }];
      const terms = {
        buy_rules: rules,
        target_rules: rules,
        buy_rules_min_quantity: 2,
        apply_to_quantity: 1,
      };
      return {
        type: "buyget",
        application_method: { ...each, ...terms, type: "percentage", value: 100 },
      };
    },
    [100, 0, 100],
  ],
])("%s goes by the units that an edit leaves", async (_name, promotionFor, discounts) => {
  const product = await aProduct(api, { stock: 20 });
  const { code: promo_code } = await aPromotion(api, 0, promotionFor(product));
  const order = await placeOrder(api, { items: [singles(product, 5)], promo_code });

  const seen = [await ownerView(api, order)];
  for (const quantity of [1, 12]) seen.push((await ok(edit(api, order, more(quantity)))).order);

  expect(seen.map(({ discount_total }) => discount_total)).toEqual(discounts);
  expect((await medusaOrder(api, order)).total).toBe(1200 - discounts[2]);
});

test("a line that keeps its id may come back as it was shown, and not with another price", async () => {
  const order = await ownerView(api, await placeOrder(api));
  const [{ id, unit_price, color }] = order.items;

  const dearer = await edit(api, order, () => [{ id, quantity: 2, unit_price: 150, color }]);
  const same = await edit(api, order, () => [{ id, quantity: 2, unit_price, color }]);

  expect([dearer.status, dearer.body.message]).toEqual([
    400,
    expect.stringContaining("keeps its price"),
  ]);
  expect(same.body.order.total).toBe(200);
});

test.each([
  ["raised", 3, { paid: false, amount_due: 100, concerns: [{ kind: "short" }] }],
  ["lowered", 1, { paid: true, amount_owed_back: 100, concerns: [{ kind: "over" }] }],
])(
  "a PayFast form that was opened before the order was %s still pays",
  async (_name, quantity, after) => {
    const items = [singles(await aProduct(api), 2)];
    const order = await placeOrder(api, { items, payment_method: "payfast" });
    await ok(edit(api, order, more(quantity)));

    await payOnPracticePage(order);

    await expect
      .poll(() => ownerView(api, order))
      .toMatchObject({ amount_received: 200, ...after });
  },
);

test("an order can still be edited and paid once its way of delivery is no longer offered", async () => {
  const order = await placeOrder(api, { delivery: TO_LOCKER });
  async function rename(from: string, to: string) {
    await api.sql(
      `update shipping_option set data = jsonb_build_object('id', $2::text) where data->>'id' = $1`,
      [from, to],
    );
    await ok(api.admin.post("/admin/shop/settings", { pause_message: null }));
  }
  await rename(TO_LOCKER.method, "gone");
  onTestFinished(() => rename("gone", TO_LOCKER.method));
  await expect(placeOrder(api, { delivery: TO_LOCKER })).rejects.toThrow("not offered");

  await ok(edit(api, order, more(2)));
  await ok(act(api, order, "paid", { paid: true }));

  expect(await medusaOrder(api, order)).toMatchObject({
    total: order.total + 100,
    payment_status: "captured",
  });
});
