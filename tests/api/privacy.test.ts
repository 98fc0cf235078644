import { describe, expect, test } from "vitest";
import {
  aCustomer,
  aProduct,
  aStandardCart,
  client,
  connect,
  ok,
  ownerView,
  placeOrder,
  singles,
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

describe("another shopper's cart", async () => {
  const items = [singles(await aProduct(api))];
  const { email } = aCustomer();
  const address = { last_name: "Mokoena", address_1: "9 Hatfield Road", country_code: "za" };
  const { id } = await aStandardCart(api, items, {
    email,
    shipping_address: address,
    billing_address: address,
  });
  const read = async (cart: string) => (await ok(api.store.get(`/store/carts/${cart}`))).cart;
  const theirs = await read(id);
  const aCart = async (fields = {}) => (await ok(api.store.post("/store/carts", fields))).cart;

  test.each(["shipping_address", "billing_address"])(
    "keeps its %s from being read or changed by its id",
    async (field) => {
      const addressId = theirs[field].id;
      const paths = ["/store/carts", "/store/Carts/", `/store/carts/${(await aCart()).id}`];

      for (const path of paths) {
        for (const given of [addressId, { id: addressId }, { id: addressId, city: "Elsewhere" }]) {
          const { status, body } = await api.store.post(path, { [field]: given });
          expect.soft([status, body.issues?.[0].path], path).toEqual([400, field]);
        }
      }
      expect(await read(id)).toEqual(theirs);
    },
  );

  test("does not stop a cart from naming its own address", async () => {
    const mine = await aCart({ shipping_address: { city: "Welkom", country_code: "za" } });
    const own = { id: mine.shipping_address.id };

    const { cart } = await ok(
      api.store.post(`/store/carts/${mine.id}`, {
        shipping_address: { ...own, phone: "0820000003" },
        billing_address: own,
      }),
    );

    expect(cart.billing_address).toMatchObject({ ...own, city: "Welkom", phone: "0820000003" });
  });

  test("keeps its lines and payment from being reached through another cart", async () => {
    const mine = await aStandardCart(api, items);
    const line = `/store/carts/${mine.id}/line-items/${theirs.items[0].id}`;
    const [session] = theirs.payment_collection.payment_sessions;
    const collection = (await read(mine.id)).payment_collection.id;

    const refused = [
      await api.store.post(line, { quantity: 2 }),
      await api.store.post(line, { quantity: 0 }),
      await api.store.delete(line),
      await api.store.post(`/store/carts/${mine.id}`, { customer_id: theirs.customer.id }),
      await api.store.post("/store/carts", { id }),
      await api.store.post("/store/carts", { shipping_address_id: theirs.shipping_address.id }),
      await api.store.post("/store/payment-collections", { cart_id: theirs.payment_collection.id }),
    ];
    await ok(api.store.post("/store/carts", { items: [{ ...items[0], id: theirs.items[0].id }] }));
    await ok(
      api.store.post(`/store/payment-collections/${collection}/payment-sessions`, {
        provider_id: session.provider_id,
        data: { id: session.id, session_id: session.id },
      }),
    );

    for (const [at, { status }] of refused.entries())
      expect.soft([400, 404], `${at}`).toContain(status);
    expect(await read(id)).toEqual(theirs);
  });

  test("is not reached by typing their e-mail address and asking for more fields", async () => {
    const noted = { last_name: "Mokoena", phone: "0820000002", metadata: { note: "Gate code" } };
    await ok(api.admin.post(`/admin/customers/${theirs.customer.id}`, noted));
    const mine = await aStandardCart(api, items, { email });
    const asks = [
      ...[
        "*customer",
        "customer",
        "customer.*",
        "id,-*customer",
        "id, *customer ",
        "+customer.phone",
      ],
      "*customer.carts,*customer.orders,*customer.addresses,*region.carts,*region.orders",
      "*sales_channel.carts,*items.product.sales_channels.carts,*promotions.carts",
    ].map((fields) => `fields=${encodeURIComponent(fields)}`);

    const replies = [];
    for (const ask of asks) {
      replies.push(
        await api.store.get(`/store/carts/${mine.id}?${ask}`),
        await api.store.post(`/store/carts?${ask}`, { email }),
        await api.store.post(`/store/carts/${mine.id}/taxes?${ask}`),
      );
    }
    replies.push(
      await api.store.get("/store/regions?fields=*carts,*orders,carts.id"),
      await api.store.get("/store/products?fields=*sales_channels.carts,*variants.order_items"),
      await api.store.post(`/store/carts/${mine.id}/complete?fields=*customer,*customer.orders`),
    );

    expect(replies[0].body.cart.customer).toMatchObject({ id: theirs.customer.id, email });
    for (const [at, { status, text }] of replies.entries()) {
      expect(status).toBe(200);
      expect
        .soft(text.match(new RegExp(`Mokoena|Gate code|Hatfield|${id}`))?.[0], `${at}`)
        .toBeUndefined();
    }
  });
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
