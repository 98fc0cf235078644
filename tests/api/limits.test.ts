import { afterAll, expect, test } from "vitest";
import {
  aCheckout,
  act,
  aCustomer,
  aProduct,
  client,
  connect,
  ok,
  place,
  placeOrder,
  singles,
} from "../builders/index.ts";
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

test("guessing references is limited long before looking at a real one", async () => {
  const order = await placeOrder(api);
  const { store } = from(3);

  for (let n = 0; n < 45; n++) await ok(store.get(`/store/tracking/${order.reference}`));
  const guesses = await times(45, () => store.get("/store/tracking/LBL-22222"));

  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(5);
});

test("uploads, downloads and quote requests are limited", async () => {
  const { store } = from(40);
  const refused = async (count: number, request) =>
    (await times(count, request)).filter(({ status }) => status === 429).length;

  expect(await refused(101, () => store.post("/store/uploads"))).toBe(1);
  expect(await refused(101, () => store.get("/files/upl_0"))).toBe(1);
  expect(await refused(41, () => store.post("/store/quotes"))).toBe(1);
});

test("one shopper's unpaid orders hold at most 60 units, and paying frees the allowance", async () => {
  const product = await aProduct(api, { stock: 1000, price: 5 });
  const customer = aCustomer({ phone: "082 000 0011" });
  const first = await placeOrder(from(4), { items: [singles(product, 50)], customer });
  const second = await aCheckout(api, [singles(product, 11)], {
    customer: aCustomer({ phone: customer.phone }),
  });

  const refused = await place(from(5), second);
  await ok(act(api, first, "paid", { paid: true }));

  expect([refused.status, refused.body.message]).toEqual([
    429,
    expect.stringContaining("60 unpaid items"),
  ]);
  expect((await place(from(5), second)).status).toBe(200);
});

test("changing name and number from one address stops at four times that", async () => {
  const items = [singles(await aProduct(api, { stock: 1000, price: 5 }), 60)];
  const statuses: number[] = [];

  for (const n of [1, 2, 3, 4, 5]) {
    const checkout = await aCheckout(api, items, {
      customer: aCustomer({ phone: `082 000 002${n}` }),
    });
    statuses.push((await place(from(6), checkout)).status);
  }

  expect(statuses).toEqual([200, 200, 200, 200, 429]);
});
