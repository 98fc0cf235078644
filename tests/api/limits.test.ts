import pg from "pg";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import {
  aCheckout,
  act,
  aCustomer,
  aCustomPrint,
  aProduct,
  client,
  connect,
  ok,
  place,
  placeOrder,
  review,
  singles,
} from "../builders/index.ts";
import { anInvoicedOrder } from "../builders/books.ts";
import { changeEstimator, upload } from "../builders/quotes.ts";
import { startShop } from "../shop/index.ts";

const shop = await startShop({ env: { RATE_LIMITS: "on", TRUSTED_PROXIES: "loopback" } });
const api = await connect(shop);
afterAll(() => shop.stop());

/** The shop as reached from one of the addresses that are kept for examples. */
const from = (host: number) => ({
  ...api,
  store: client(shop, { ...api.store.headers, "x-forwarded-for": `192.0.2.${host}` }),
});
const times = (count: number, request) => Promise.all(Array.from({ length: count }, request));

test("wrong passwords are limited for their address alone, and right ones are not counted", async () => {
  const login = (host, password) =>
    from(host).store.post("/auth/user/emailpass", { ...shop.owner, password });

  const guesses = await times(20, () => login(1, "not the password"));
  const afterwards = await login(1, shop.owner.password);

  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(15);
  expect(afterwards).toMatchObject({ status: 429, body: { code: "rate_limited" } });
  expect(Number(afterwards.headers.get("retry-after"))).toBeGreaterThan(0);
  for (let n = 0; n < 16; n++) await ok(login(2, shop.owner.password));
});

test("one address can store only so much, and others are not held up", async () => {
  await changeEstimator(api, { storage_gb_per_address: 0.001 }, onTestFinished);
  const send = (host) => upload(from(host), "drawing.pdf", "%PDF-1.4\n".padEnd(6e5, " "));

  await ok(send(70));

  expect(await send(70)).toMatchObject({ status: 429, body: { code: "rate_limited" } });
  await ok(send(71));
});

test("guessing references is limited long before looking at a real one", async () => {
  const order = await placeOrder(api);
  const { store } = from(3);

  for (let n = 0; n < 45; n++) await ok(store.get(`/store/tracking/${order.reference}`));
  const guesses = await times(45, () => store.get("/store/tracking/LBL-22222"));

  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(5);
});

const statusesOf = async (count: number, request) =>
  (await times(count, request)).map(({ status }) => status);

test("wrong passwords and resets for other e-mail addresses leave the owner free to log in", async () => {
  const { store } = from(7);
  const wrong = (email) => store.post("/auth/user/emailpass", { email, password: "a guess" });
  const reset = (identifier) => store.post("/auth/user/emailpass/reset-password", { identifier });

  const guesses = await statusesOf(20, (_, n) => wrong(`other@example.com${" ".repeat(n)}`));
  const resets = await statusesOf(6, () => reset("other@example.com"));
  const spread = await statusesOf(280, (_, n) => wrong(`other${n}@example.com`));

  expect(guesses.filter((status) => status === 401)).toHaveLength(15);
  expect(resets.sort()).toEqual([201, 201, 201, 201, 201, 429]);
  expect(spread.filter((status) => status === 429)).toHaveLength(6);
  const { token } = await ok(store.post("/auth/user/emailpass", shop.owner));
  await ok(
    client(shop, { ...store.headers, authorization: `Bearer ${token}` }).post("/auth/session"),
  );
  await ok(reset(shop.owner.email));
});

test("the right key opens an order, its invoice and a print, however much others have missed", async () => {
  const [order, paid, print] = [
    await placeOrder(api),
    await anInvoicedOrder(api),
    await aCustomPrint(api),
  ];
  const { store } = from(8);
  const tracking = `/store/tracking/${order.reference}`;
  const invoice = `/invoices/${paid.reference}/${paid.invoice.number}`;
  const { key } = order;
  const misses = async (count: number, request) =>
    (await statusesOf(count, request)).filter((status) => status === 404).length;

  expect(await misses(45, () => store.post(`${tracking}/cancel`, { key: "a guess" }))).toBe(40);
  expect(await misses(45, () => store.get(`/store/custom-prints/${print.id}?key=no`))).toBe(40);
  expect(await misses(65, () => store.get(`${invoice}?key=no`))).toBe(60);

  // An answer to these would tell a guesser what exists.
  for (const path of [tracking, `${tracking}?key=${paid.key}`, `${invoice}?key=${key}`]) {
    expect((await store.get(path)).status, path).toBe(429);
  }
  expect((await ok(store.get(`${tracking.toLowerCase()}?key=${key}`))).tracking.can_cancel).toBe(
    true,
  );
  const events = await fetch(`${shop.url}${tracking}/events?key=${key}`, {
    headers: store.headers,
  });
  await events.body?.cancel();
  expect(events.status).toBe(200);
  await ok(store.post(`${tracking}/payment`, { key, payment_method: "payfast" }));
  await ok(store.post(`${tracking}/cancel`, { key }));
  await ok(store.get(`/store/custom-prints/${print.id}?key=${print.key}`));
  await ok(store.get(`${invoice}?key=${paid.key}`));
});

test("look-ups and logins that are only waiting, or are given up, are no misses", async () => {
  const order = await placeOrder(api);
  const { store } = from(9);
  const tracking = `/store/tracking/${order.reference}`;
  const blocker = new pg.Client(shop.databaseUrl);
  await blocker.connect();
  await blocker.query("begin; lock table shop_order");

  const signal = AbortSignal.timeout(500);
  const givenUp = times(45, () =>
    fetch(shop.url + tracking, { headers: store.headers, signal }).catch(() => 0),
  );
  const waiting = statusesOf(45, () => store.get(tracking));
  await givenUp;
  await blocker.end();

  expect(await waiting).toEqual(Array(45).fill(200));
  expect(await statusesOf(20, () => store.post("/auth/user/emailpass", shop.owner))).toEqual(
    Array(20).fill(200),
  );
  const guesses = await statusesOf(41, () => store.get("/store/tracking/LBL-22222"));
  expect(guesses.filter((status) => status === 404)).toHaveLength(40);
});

test("uploads, downloads and quote requests are limited", async () => {
  const { store } = from(40);
  const refused = async (count: number, request) =>
    (await times(count, request)).filter(({ status }) => status === 429).length;

  expect(await refused(101, () => store.post("/store/uploads"))).toBe(1);
  expect(await refused(101, () => store.get("/files/upl_0"))).toBe(1);
  expect(await refused(41, () => store.post("/store/quotes"))).toBe(1);
});

test("looking at baskets is limited apart, and leaves others on the address free to order", async () => {
  const shoppers = from(77);

  const looks = await statusesOf(601, () => shoppers.store.post("/store/checkouts/preview"));

  expect(looks.filter((status) => status === 429)).toHaveLength(1);
  expect((await placeOrder(shoppers)).total).toBe(100);
});

describe("stock held in unpaid orders", () => {
  const aPile = () => aProduct(api, { stock: 2000, price: 5 });
  const tooMuch = { status: 429, body: { message: expect.stringContaining("60 unpaid items") } };

  test("one order may be any size, and the owner is told of a large one until it is paid", async () => {
    const product = await aPile();
    const usual = await placeOrder(from(4), { items: [singles(product, 60)] });
    const large = await placeOrder(from(4), { items: [singles(product, 61)] });
    const concerns = async (order) =>
      (await ok(api.admin.get("/admin/shop/today"))).today.concerns.filter(
        ({ reference }) => reference === order.reference,
      );

    expect(await concerns(usual)).toEqual([]);
    expect(await concerns(large)).toMatchObject([
      { kind: "large_unpaid", amount: 305, message: expect.stringContaining("61 units") },
    ]);
    await ok(act(api, large, "paid", { paid: true }));
    expect(await concerns(large)).toEqual([]);
  });

  test("further orders hold 60 units between them, as Review says, and paying frees that", async () => {
    const [product, customer, shopper] = [await aPile(), aCustomer(), from(5)];
    const basket = (units: number) => [singles(product, units)];
    await placeOrder(shopper, { items: basket(1), customer });
    await placeOrder(shopper, { items: basket(500), customer });
    const reviewedEarlier = await aCheckout(shopper, basket(10), { customer });
    const further = await placeOrder(shopper, { items: basket(50), customer });

    expect(await review(shopper, basket(10), { customer })).toMatchObject(tooMuch);
    expect(await place(shopper, reviewedEarlier)).toMatchObject(tooMuch);
    await ok(review(shopper, basket(9), { customer }));
    await ok(act(api, further, "paid", { paid: true }));
    await ok(place(shopper, reviewedEarlier));
  });

  test("a browser's own orders count, whatever name and address it then uses", async () => {
    const items = [singles(await aPile(), 61)];
    const { key } = await placeOrder(from(6), { items });
    const checkout = await aCheckout(from(7), items);

    expect(await review(from(7), items, { earlier_order_keys: [key] })).toMatchObject(tooMuch);
    expect(await place(from(7), checkout, { earlier_order_keys: [key] })).toMatchObject(tooMuch);
  });

  test("strangers who type a shopper's details or share their address use up nothing of theirs", async () => {
    const [items, customer] = [[singles(await aPile(), 60)], aCustomer()];
    for (let n = 0; n < 2; n++) await placeOrder(from(8), { items, customer });
    for (let n = 0; n < 5; n++) {
      await placeOrder(from(9), { items, customer: aCustomer({ phone: customer.phone }) });
    }

    for (let n = 0; n < 2; n++) await placeOrder(from(9), { items, customer });
    expect(await review(from(9), items, { customer })).toMatchObject(tooMuch);
  });
});
