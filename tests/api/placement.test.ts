import { describe, expect, test } from "vitest";
import {
  aCheckout,
  aProduct,
  aStandardCart,
  buyerView,
  changeProduct,
  complete,
  connect,
  ok,
  packs,
  place,
  placeOrder,
  review,
  runJob,
  singles,
  stockOf,
  THREE_PACK,
  TO_DOOR,
  TO_LOCKER,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const orderRows = async (product) =>
  (await api.sql("select from order_line_item where product_id = $1", [product.id])).length;

describe("pooled stock", () => {
  test.each([
    ["a 3-pack plus 2 singles", (product) => [packs(product), singles(product, 2)]],
    ["3 Red plus 2 Blue", (product) => [singles(product, 3, "Red"), singles(product, 2, "Blue")]],
  ])("with 4 in stock, %s is refused by either route", async (_name, itemsOf) => {
    const product = await aProduct(api, { stock: 4, bundles: [THREE_PACK] });

    const quick = await review(api, itemsOf(product));
    const standard = await complete(api, await aStandardCart(api, itemsOf(product)));

    for (const reply of [quick, standard]) {
      expect(reply).toMatchObject({
        status: 409,
        body: { code: "out_of_stock", issues: [{ path: "items.1" }] },
      });
      expect(reply.body.message).toContain(`Only 4 of ${product.title} left`);
    }
    expect(await stockOf(api, product)).toBe(4);
  });

  test("the exact fit sells out the product and its bundle", async () => {
    const product = await aProduct(api, { stock: 4, bundles: [THREE_PACK] });

    await placeOrder(api, { items: [packs(product, 1, { Red: 2, Blue: 1 }), singles(product)] });

    const { body } = await api.store.get(`/store/catalog/products/${product.handle}`);
    expect(body.product).toMatchObject({ stock: 0, bundles: [{ stock: 0 }] });
  });

  test("a bundle's own stock is a further limit", async () => {
    const product = await aProduct(api, { stock: 30, bundles: [{ ...THREE_PACK, stock: 1 }] });

    await placeOrder(api, { items: [packs(product)] });

    expect(await stockOf(api, product)).toBe(27);
    expect((await review(api, [packs(product)])).body.message).toContain(
      "(3-Pack) is out of stock",
    );
  });

  test("a made-to-order product sells up to 10 of a single or a bundle, with no stock", async () => {
    const product = await aProduct(api, { stock: null, lead_days: 5, bundles: [THREE_PACK] });

    await placeOrder(api, { items: [singles(product, 10), packs(product, 2)] });

    expect(product).toMatchObject({
      stock: null,
      lead_days: 5,
      bundles: [{ unit_count: 3, stock: null }],
    });
    expect((await review(api, [singles(product, 11)])).body.issues[0].path).toBe(
      "items.0.quantity",
    );
  });

  test("more lines do not get round the made-to-order limit, by either route", async () => {
    const product = await aProduct(api, { stock: null, bundles: [THREE_PACK] });
    const colors = [singles(product, 6, "Red"), singles(product, 5, "Blue")];
    const splits = [packs(product, 10, { Red: 3 }), packs(product, 1, { Red: 2, Blue: 1 })];
    const refused = { status: 400, body: { message: expect.stringContaining("at most 10") } };

    for (const items of [colors, splits, Array(50).fill(singles(product, 1))]) {
      expect(await review(api, items)).toMatchObject(refused);
    }
    expect(await complete(api, await aStandardCart(api, colors))).toMatchObject(refused);
  });
});

describe("at the same moment", () => {
  test("20 shoppers race for the last 3 units", async () => {
    const product = await aProduct(api, { stock: 3 });
    const checkouts = await Promise.all(
      Array.from({ length: 20 }, () => aCheckout(api, [singles(product)])),
    );

    const replies = await Promise.all(checkouts.map((checkout) => place(api, checkout)));

    expect(replies.filter(({ status }) => status === 200)).toHaveLength(3);
    const refusals = replies.filter(
      ({ status, body }) => status === 409 && body.code === "out_of_stock",
    );
    expect(refusals).toHaveLength(17);
    expect(refusals[0]!.body.message).toContain(product.title);
    expect(await orderRows(product)).toBe(3);
    expect(await stockOf(api, product)).toBe(0);
  });

  test("one cart placed 10 times, by both routes, is one order with one set of messages", async () => {
    const product = await aProduct(api);
    const checkout = await aCheckout(api, [singles(product)]);

    const replies = await Promise.all(Array.from({ length: 10 }, () => ok(place(api, checkout))));
    const standard = await ok(complete(api, { id: checkout.cart_id }));

    expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1);
    expect(standard.reference).toBe(checkout.reference);
    expect(await orderRows(product)).toBe(1);
    expect(await stockOf(api, product)).toBe(9);
    const messages = await api.sql(
      "select audience from outbox_message where reference = $1 order by 1",
      [checkout.reference],
    );
    expect(messages).toEqual([{ audience: "buyer" }, { audience: "owner" }]);
  });
});

describe("between Review and Place", () => {
  test.each([
    ["a price change", "price_changed", (product) => changeProduct(api, product, { price: 200 })],
    [
      "unpublishing",
      "unavailable",
      (product) => ok(api.admin.post(`/admin/products/${product.id}`, { status: "draft" })),
    ],
    [
      "archiving",
      "unavailable",
      (product) => ok(api.admin.delete(`/admin/shop/products/${product.id}`)),
    ],
    [
      "deletion in Medusa",
      "unavailable",
      (product) => ok(api.admin.delete(`/admin/products/${product.id}`)),
    ],
  ])("%s is a 409 that names the line, and the basket survives", async (_name, code, change) => {
    const [kept, changed] = [await aProduct(api), await aProduct(api)];
    const checkout = await aCheckout(api, [singles(kept), singles(changed)]);

    await change(changed);
    const reply = await place(api, checkout);

    expect(reply).toMatchObject({ status: 409, body: { code, issues: [{ path: "items.1" }] } });
    expect(reply.body.message).toContain(changed.title);
    const { cart } = await ok(api.store.get(`/store/carts/${checkout.cart_id}`));
    expect(cart.items).toHaveLength(2);
    const again = await aCheckout(api, [singles(kept)], { cart_id: checkout.cart_id });
    expect((await ok(place(api, again))).order).toMatchObject({
      reference: checkout.reference,
      total: 100,
    });
  });

  test("switching from a locker to the door drops the locker, and keeps the reference", async () => {
    const items = [singles(await aProduct(api))];
    const first = await aCheckout(api, items, { delivery: TO_LOCKER });

    const second = await aCheckout(api, items, { delivery: TO_DOOR, cart_id: first.cart_id });
    const { order } = await ok(place(api, second));

    expect(order.reference).toBe(first.reference);
    expect((await buyerView(api, order)).delivery).toEqual(TO_DOOR);
  });

  test("a placed cart's id starts a new checkout", async () => {
    const items = [singles(await aProduct(api))];
    const order = await placeOrder(api, { items });

    const next = await aCheckout(api, items, { cart_id: order.cart_id });

    expect(next.cart_id).not.toBe(order.cart_id);
    expect(next.reference).not.toBe(order.reference);
  });
});

test("an unplaced cart is erased after 7 days, with its address, and a placed one is not", async () => {
  const items = [singles(await aProduct(api))];
  const [old, recent, order] = [
    await aCheckout(api, items),
    await aCheckout(api, items),
    await placeOrder(api, { items }),
  ];
  const [{ shipping_address_id, customer_id }] = await api.sql("select * from cart where id = $1", [
    old.cart_id,
  ]);
  await api.sql("update customer set created_at = now() - interval '8 days' where id = $1", [
    customer_id,
  ]);
  await api.sql("update cart set updated_at = now() - interval '8 days' where id = any($1)", [
    [old.cart_id, order.cart_id],
  ]);

  await runJob(api, "erase-unplaced-carts");

  expect((await place(api, old)).status).toBe(404);
  expect(await api.sql("select from cart_address where id = $1", [shipping_address_id])).toEqual(
    [],
  );
  expect(await api.sql("select from customer where id = $1", [customer_id])).toEqual([]);
  expect((await place(api, recent)).status).toBe(200);
  expect((await api.store.get(`/store/carts/${order.cart_id}`)).status).toBe(200);
});

describe("withdrawing a checkout whose placing got no answer", () => {
  const withdraw = async ({ cart_id }) =>
    (await ok(api.store.post(`/store/checkouts/${cart_id}/withdraw`))).order;

  test("gives the order if there is one", async () => {
    const { cart_id, payment: _payment, ...order } = await placeOrder(api);

    expect(await withdraw({ cart_id })).toEqual(order);
    expect(await withdraw({ cart_id: "cart_unknown" })).toBeNull();
  });

  test("stops a request that comes late, and a new review keeps the reference", async () => {
    const items = [singles(await aProduct(api))];
    const checkout = await aCheckout(api, items);

    expect(await withdraw(checkout)).toBeNull();

    expect((await place(api, checkout)).status).toBe(400);
    const again = await aCheckout(api, items, { cart_id: checkout.cart_id });
    expect((await place(api, checkout, { revision: checkout.revision })).status).toBe(409);
    const { order } = await ok(place(api, again, { revision: again.revision }));
    expect(order.reference).toBe(checkout.reference);
  });

  test("at the same moment as placing, agrees with it", async () => {
    const items = [singles(await aProduct(api))];
    for (const delay of [0, 5, 20]) {
      const checkout = await aCheckout(api, items);

      const [placed, found] = await Promise.all([
        place(api, checkout),
        new Promise((resolve) => setTimeout(resolve, delay)).then(() => withdraw(checkout)),
      ]);

      expect(found).toEqual(placed.body.order ?? null);
    }
  });
});
