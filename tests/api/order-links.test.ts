import { expect, test } from "vitest";
import { documentsOf, payOnPracticePage } from "../builders/books.ts";
import {
  aCustomer,
  act,
  ageOrder,
  anOwnersOrder,
  aProduct,
  buyerView,
  COLLECTION,
  connect,
  edit,
  linkOf,
  medusaOrder,
  ok,
  ownerView,
  placeOrder,
  queuedFor,
  runJob,
  singles,
  stockOf,
  TO_DOOR,
  TO_LOCKER,
} from "../builders/index.ts";
import { allSent, messagesOf } from "../builders/messages.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const product = await aProduct(api, { stock: 100 });
const aLink = async (fields = {}, items = [singles(product)]) =>
  linkOf(await anOwnersOrder(api, items, fields));
const priceOf = (method: string) => api.info.delivery_methods.find(({ id }) => id === method).price;
const toLocker = { delivery: TO_LOCKER, expected_total: 100 + priceOf("locker-to-locker") };

function complete({ reference, key }, fields = {}) {
  const usual = {
    key,
    customer: aCustomer(),
    payment_method: "bank-transfer",
    accepted_terms: true,
  };
  return api.store.post(`/store/tracking/${reference}/details`, {
    ...usual,
    ...toLocker,
    ...fields,
  });
}

test("the buyer gives their details and a locker, sees the total, and pays", async () => {
  const link = await aLink({ customer: { first_name: "Thandi" } });
  const { completion } = await buyerView(api, link);
  expect(completion.methods.map(({ method, total }) => [method, total])).toEqual(
    api.info.delivery_methods.map(({ id, price }) => [id, 100 + price]),
  );
  const fields = { customer: aCustomer(), payment_method: "payfast" };

  const [first, again] = await Promise.all([1, 2].map(() => ok(complete(link, fields))));
  await payOnPracticePage(first);

  expect(again).toEqual(first);
  await expect.poll(() => documentsOf(api, link)).toEqual([`Invoice ${toLocker.expected_total}`]);
  expect(await buyerView(api, link)).toMatchObject({
    paid: true,
    completion: null,
    delivery: { locker: { code: "CG9001" } },
  });
  expect(await queuedFor(api, link)).toEqual(["details_given", "payment_received"]);
  expect(
    await api.sql("select from outbox_message where reference = $1 and audience = 'owner'", [
      link.reference,
    ]),
  ).toHaveLength(1);
  await expect
    .poll(() => medusaOrder(api, link))
    .toMatchObject({
      total: toLocker.expected_total,
      email: fields.customer.email,
      payment_status: "captured",
    });
});

test("a buyer who got the link by e-mail gets a different letter once they complete it", async () => {
  const customer = aCustomer();
  const link = await aLink({ customer });
  await ok(complete(link, { customer }));
  await allSent(api);

  const letters = (await messagesOf(api, link)).filter(({ audience }) => audience === "buyer");
  expect(letters.map(({ subject }) => subject)).toEqual([
    `We have your details (${link.reference})`,
    `Thank you for your order (${link.reference})`,
  ]);
});

test("what is refused names its cause, and changes nothing", async () => {
  const link = await aLink();
  const large = await aLink({}, [singles(await aProduct(api, { dimensions: "90 x 90 x 90 cm" }))]);

  for (const [order, fields, status, cause] of [
    [link, { key: "wrong" }, 404, "not found"],
    [link, { accepted_terms: false }, 400, "accept the terms"],
    [link, { delivery: undefined }, 400, "Shipping method required"],
    [link, { customer: aCustomer({ phone: "051 000 0002" }) }, 400, "mobile number"],
    [link, { expected_total: 100 }, 409, "The total is now"],
    [large, {}, 400, "collection only"],
    [await placeOrder(api), {}, 409, "has its details already"],
  ]) {
    const reply = await complete(order, fields);
    expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect(await ownerView(api, link)).toMatchObject({ revision: 1, left_to_buyer: "delivery" });
});

test("once the details are given, the link cannot send the order elsewhere", async () => {
  const link = await aLink();
  await ok(complete(link));

  const reply = await complete(link, { delivery: TO_DOOR });

  expect([reply.status, reply.body.code]).toEqual([409, "already_recorded"]);
});

test("waived shipping holds for whichever courier the buyer chooses", async () => {
  const { payment } = await ok(
    complete(await aLink({ shipping_price: 0 }), { delivery: TO_DOOR, expected_total: 100 }),
  );

  expect(payment).toMatchObject({ method: "bank-transfer", amount: 100 });
});

test("a delivery that the owner chose, at first or by an edit, stays", async () => {
  const [chosen, edited] = [await aLink({ delivery: TO_LOCKER }), await aLink()];
  await ok(edit(api, edited, (lines) => lines, { delivery: TO_LOCKER }));

  for (const link of [chosen, edited]) {
    expect((await buyerView(api, link)).completion).toEqual({ methods: [] });
    await ok(complete(link, { delivery: COLLECTION }));
    expect((await buyerView(api, link)).delivery_method).toBe("locker-to-locker");
  }
});

test("money on the order ends the buyer's say", async () => {
  const link = await aLink();

  await ok(act(api, link, "paid", { paid: true, amount: 10 }));

  expect(await buyerView(api, link)).toMatchObject({
    completion: null,
    bank_transfer: { amount: 90 },
  });
});

test("it expires like a transfer, whichever way its buyer chose to pay", async () => {
  const own = await aProduct(api);
  const link = await aLink({}, [singles(own)]);
  await ok(complete(link, { payment_method: "payfast" }));

  const statuses = [];
  for (const age of ["2 days", "20 days"]) {
    await ageOrder(api, link, age);
    await runJob(api, "tend-orders");
    statuses.push((await buyerView(api, link)).status);
  }

  expect(statuses).toEqual(["pending", "cancelled"]);
  expect(await stockOf(api, own)).toBe(10);
});

const same = (lines) => lines;
const totalsOffered = async (link) =>
  (await buyerView(api, link)).completion.methods.map(({ total }) => total);

test("a waiver can be given later, holds for the locker that the owner then enters, and can be taken back", async () => {
  const link = await aLink();
  const totalAfter = async (fields) => (await ok(edit(api, link, same, fields))).order.total;

  await ok(edit(api, link, same, { shipping_price: 0 }));

  expect(await totalsOffered(link)).toEqual([100, 100, 100]);
  expect(await totalAfter({ delivery: TO_LOCKER })).toBe(100);
  expect(await totalAfter({ shipping_price: null })).toBe(toLocker.expected_total);
});

test("a delivery that the owner enters as a correction is priced, and collection is a choice too", async () => {
  const [sent, collected] = [await aLink(), await aLink()];

  expect((await ok(act(api, sent, "details", { delivery: TO_LOCKER }))).order.total).toBe(
    toLocker.expected_total,
  );
  await ok(act(api, collected, "details", { delivery: COLLECTION }));

  expect([await totalsOffered(sent), await totalsOffered(collected)]).toEqual([[], []]);
});

test("an order that was ready for collection waits for the courier once it is to be sent", async () => {
  const [chosen, corrected] = [await aLink(), await placeOrder(api)];
  for (const order of [chosen, corrected])
    await ok(act(api, order, "status", { status: "couriered" }));

  await ok(complete(chosen));
  await ok(act(api, corrected, "details", { delivery: TO_LOCKER }));

  for (const order of [chosen, corrected])
    expect(await ownerView(api, order)).toMatchObject({ status: "packed", goods_have_left: false });
});

test("it cannot be paid before the terms are accepted, and a repeat may change only how it is paid", async () => {
  const [link, customer] = [await aLink(), aCustomer()];
  const pay = api.store.post(`/store/tracking/${link.reference}/payment`, {
    key: link.key,
    payment_method: "payfast",
  });
  expect((await pay).status).toBe(409);

  await ok(complete(link, { customer }));

  expect((await ok(complete(link, { customer, payment_method: "payfast" }))).payment.method).toBe(
    "payfast",
  );
  expect((await complete(link, { customer, notes: "Ring twice" })).body.code).toBe(
    "already_recorded",
  );
});

test("a set price of shipping holds for any courier whoever chooses it, and collection is no waiver", async () => {
  const totalBy = async (link, delivery) =>
    (await ok(act(api, link, "details", { delivery }))).order.total;
  const [sent, collected, byBuyer] = [
    await aLink({ shipping_price: 35 }),
    await aLink({ shipping_price: 35 }),
    await aLink({ shipping_price: 35 }),
  ];
  await ok(complete(byBuyer, { delivery: { method: "free-collection" }, expected_total: 100 }));

  expect([
    await totalBy(sent, TO_LOCKER),
    await totalBy(collected, { method: "free-collection" }),
  ]).toEqual([135, 100]);
  expect((await ownerView(api, byBuyer)).shipping_waived).toBe(false);
});

test("Undo cannot make an order couriered that was only ready for collection", async () => {
  const link = await aLink({ delivery: { method: "free-collection" } });
  await ok(act(api, link, "status", { status: "couriered" }));

  const { order } = await ok(act(api, link, "details", { delivery: TO_LOCKER }));

  expect(order).toMatchObject({ status: "packed", undo_entry_id: null });
});
