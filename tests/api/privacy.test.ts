import { expect, test } from "vitest";
import {
  aCustomer,
  client,
  connect,
  ok,
  ownerView,
  placeOrder,
  TO_DOOR,
  TO_LOCKER,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const customer = aCustomer({ last_name: "Mokoena" });
const order = await placeOrder(api, { customer, delivery: TO_DOOR, notes: "Gate code 4711" });
const PERSONAL = new RegExp(
  `${customer.email}|820000002|Sample Street|Hatfield|Mokoena|Gate code|CG9001|${order.key}|"(order|cart|ordli|variant)_0`,
);

test.each(["", "?key=wrong", "?key="])(
  "the reference with %j shows progress and nothing personal",
  async (query) => {
    const typed = encodeURIComponent(order.reference.toLowerCase().replace("-", " "));

    const { body, text } = await api.store.get(`/store/tracking/${typed}${query}`);

    expect(body.tracking).toMatchObject({
      reference: order.reference,
      status: "pending",
      paid: false,
      customer_name: "Thandi M.",
      total: 180,
      items: [{ quantity: 1, color: "Red" }],
      history: [{ status: "pending" }],
    });
    expect(text).not.toMatch(PERSONAL);
  },
);

test("the reference does not show which locker", async () => {
  const { reference } = await placeOrder(api, { delivery: TO_LOCKER });

  expect((await api.store.get(`/store/tracking/${reference}`)).text).not.toMatch(/CG9001|Westdene/);
});

test("the key shows everything", async () => {
  const { tracking } = await ok(
    api.store.get(`/store/tracking/${order.reference}?key=${order.key}`),
  );

  expect(tracking).toMatchObject({
    customer_name: "Thandi Mokoena",
    delivery: TO_DOOR,
    notes: "Gate code 4711",
  });
});

test("a wrong key cannot pay or cancel, and looks like no such order", async () => {
  for (const action of ["payment", "cancel"]) {
    const body = { key: "wrong", payment_method: "payfast" };
    expect(
      (await api.store.post(`/store/tracking/${order.reference}/${action}`, body)).status,
    ).toBe(404);
  }
});

test("a Medusa order id opens nothing", async () => {
  const id = (await ownerView(api, order)).medusa_order_id;

  const replies = await Promise.all([
    api.store.get(`/store/orders/${id}`),
    api.store.get(`/STORE/Orders/${id}/`),
    api.store.get(`/store/tracking/${id}`),
    api.store.post("/store/returns", { order_id: id, items: [] }),
    api.store.post(`/store/orders/${id}/transfer/request`),
  ]);

  for (const { status, text } of replies) {
    expect(status).toBe(404);
    expect(text).not.toContain(customer.email);
  }
});

test("a completed cart answers only its id and when it was completed", async () => {
  const path = `/store/carts/${order.cart_id}`;

  const { cart } = await ok(api.store.get(`${path}?fields=*shipping_address,email`));
  const writes = [await api.store.post(path), await api.store.post(`${path}/taxes`)];
  const payment = await api.store.post("/store/payment-collections", { cart_id: order.cart_id });

  expect(cart).toEqual({ id: order.cart_id, completed_at: expect.any(String) });
  expect([...writes, payment].map(({ status }) => status)).toEqual([400, 400, 404]);
});

test.each([
  "/auth/customer/emailpass/register",
  "/auth/user/emailpass/register",
  "/store/customers",
  "/hooks/payment/payfast_shop",
])("%s is closed", async (path) => {
  expect((await client(api.shop, api.store.headers).post(path, customer)).status).toBe(404);
});

test("the log holds no key, cart id or e-mail address", async () => {
  await api.store.get(`/store/tracking/${order.reference}?key=${order.key}`);
  await api.store.post(`/store/carts/${order.cart_id}/line-items`, {});

  expect(api.shop.logs()).not.toMatch(new RegExp(`${order.key}|cart_0|${customer.email}`));
});
