import { describe, expect, test } from "vitest";
import {
  aCheckout,
  aCustomer,
  aProduct,
  aStandardCart,
  buyerView,
  complete,
  connect,
  medusaOrder,
  ok,
  packs,
  place,
  placeOrder,
  review,
  singles,
  THREE_PACK,
  TO_DOOR,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const product = await aProduct(api, { stock: 100, bundles: [THREE_PACK] });
const one = [singles(product)];

function expectRefused(reply, path: string) {
  expect(reply).toMatchObject({
    status: 400,
    body: { type: "invalid_data", code: "invalid_input" },
  });
  expect(reply.body.issues[0].path).toContain(path);
}

const newCart = async () =>
  (await ok(api.store.post("/store/carts", { region_id: api.info.region_id }))).cart;

describe("a bad line is a 400 that names the field, by either route", () => {
  test.each([
    ["a colour that is not offered", singles(product, 1, "Pink"), "color"],
    ["a colour that does not exist", singles(product, 1, "Nope"), "color"],
    ["a split that is short", packs(product, 1, { Red: 1, Blue: 1 }), "colors"],
    ["a split that is over", packs(product, 1, { Red: 4 }), "colors"],
    ["a split with a negative count", packs(product, 1, { Red: 4, Blue: -1 }), "colors"],
    ["quantity 0", singles(product, 0), "quantity"],
    ["quantity 0.5", singles(product, 0.5), "quantity"],
    ["quantity 1e9", singles(product, 1e9), "quantity"],
  ])("%s", async (_name, item: any, field) => {
    const { variant_id, quantity, ...metadata } = item;
    const line = { variant_id, quantity, metadata };

    expectRefused(await review(api, [item]), `items.0.${field}`);
    expectRefused(await api.store.post("/store/carts", { items: [line] }), field);
    expectRefused(
      await api.store.post(`/store/carts/${(await newCart()).id}/line-items`, line),
      field,
    );
  });

  test("a colour swapped in after Review is caught when placing", async () => {
    const checkout = await aCheckout(api, one);
    const { cart } = await ok(api.store.get(`/store/carts/${checkout.cart_id}`));
    const change = { quantity: 1, metadata: { color: "Pink" } };
    await ok(api.store.post(`/store/carts/${cart.id}/line-items/${cart.items[0].id}`, change));

    expectRefused(await place(api, checkout), "items.0.color");
  });
});

describe("bad details are a 400 that names the field, by either route", () => {
  test.each([
    ["a NUL", "Tha\0ndi"],
    ["half an emoji", "Thandi \ud83d"],
    ["90 kB", "a".repeat(90_000)],
  ])("%s in a name", async (_name, first_name) => {
    const standard = api.store.post(`/store/carts/${(await newCart()).id}`, {
      shipping_address: { first_name },
    });

    expectRefused(
      await review(api, one, { customer: aCustomer({ first_name }) }),
      "customer.first_name",
    );
    expectRefused(await standard, "shipping_address.first_name");
  });

  test("no e-mail", async () => {
    expectRefused(
      await review(api, one, { customer: aCustomer({ email: undefined }) }),
      "customer.email",
    );
    expectRefused(
      await complete(api, await aStandardCart(api, one, { email: undefined })),
      "email",
    );
  });

  test.each([["CG999999"], [undefined]])("the locker %s", async (locker_code) => {
    const { cart } = await ok(
      api.store.post("/store/carts", { items: [{ ...one[0], color: undefined }] }),
    );
    const { shipping_options } = await ok(
      api.store.get(`/store/shipping-options?cart_id=${cart.id}`),
    );
    const option_id = shipping_options.find(({ type }) => type.code === "locker-to-locker").id;

    const quick = await review(api, one, { delivery: { method: "locker-to-locker", locker_code } });
    const standard = await api.store.post(`/store/carts/${cart.id}/shipping-methods`, {
      option_id,
      data: { locker_code },
    });

    expectRefused(quick, "delivery.locker_code");
    expectRefused(standard, "data.locker_code");
  });

  test("terms that were not accepted", async () => {
    expectRefused(
      await place(api, await aCheckout(api, one), { accepted_terms: false }),
      "accepted_terms",
    );
  });

  test.each([
    "/store/products?limit=-1",
    "/store/products?q=%00",
    "/store/catalog/products?limit=1000",
    "/store/carts/%00",
    "/store/tracking/%E0%A4%A",
  ])("GET %s", async (path) => {
    expect((await api.store.get(path)).status).toBe(400);
  });

  test("a body past the limit is a 413", async () => {
    expect(await review(api, one, { notes: "a".repeat(1_000_000) })).toMatchObject({
      status: 413,
      body: { code: "too_large" },
    });
  });
});

test("details as people type them give the same order as clean ones", async () => {
  const order = await placeOrder(api, {
    items: [packs(product, 1, { " blue": 1, RED: 2, Black: 0 })],
    customer: {
      first_name: "  Zoë ",
      last_name: "O'Neil\n",
      email: " Zoe@Example.COM ",
      phone: "+27 (0)82 000 0003",
    },
    delivery: { ...TO_DOOR, province: "gauteng", postal_code: " 0083 " },
  });

  const { customer, delivery, items } = await buyerView(api, order);
  expect(customer).toEqual({
    first_name: "Zoë",
    last_name: "O'Neil",
    email: "zoe@example.com",
    phone: "+27820000003",
  });
  expect(delivery).toEqual(TO_DOOR);
  expect(items[0].colors).toEqual({ Red: 2, Blue: 1 });
});

test("claims of being paid in metadata or session data change nothing", async () => {
  const claims = { paid: true, status: "received", reference: "LBL-AAAAA", receipt_id: "made-up" };
  const cart = await aStandardCart(api, one, {
    metadata: claims,
    session: claims,
    provider: "payfast",
  });

  const order = await ok(complete(api, cart));

  expect(order.reference).not.toBe("LBL-AAAAA");
  expect(await buyerView(api, order)).toMatchObject({
    paid: false,
    status: "pending",
    amount_due: 100,
  });
  const record = await medusaOrder(api, order);
  expect(record.payment_status).toBe("awaiting");
  expect(record.metadata).not.toHaveProperty("paid");
});
