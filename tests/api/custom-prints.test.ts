import { beforeAll, describe, expect, test } from "vitest";
import {
  aCheckout,
  aCustomPrint,
  type Api,
  aProduct,
  aPromotion,
  aStandardCart,
  buyerView,
  complete,
  connect,
  copies,
  ok,
  ownerView,
  place,
  placeOrder,
  review,
  singles,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

let api: Api;
beforeAll(async () => {
  api = await connect(await sharedShop());
});

const PRINTS = "/admin/shop/custom-prints";
const open = ({ id }, key = "") => api.store.get(`/store/custom-prints/${id}?key=${key}`);
const change = (print, fields) => ok(api.admin.post(`${PRINTS}/${print.id}`, fields));
const onCarrier = (print, quantity = 1) => ({
  variant_id: print.variant_id,
  ...copies(print, quantity),
});

describe("the owner's list", () => {
  test("prints made at once get numbers of their own from 800, and none is used again", async () => {
    const prints = await Promise.all(Array.from({ length: 8 }, () => aCustomPrint(api)));
    const ids = prints.map(({ id }) => id);
    expect(new Set(ids).size).toBe(8);
    expect(await api.sql("select min(number) from custom_print")).toEqual([
      { min: expect.toSatisfy((first) => first >= 800 && first <= Math.min(...ids)) },
    ]);

    await ok(api.admin.delete(`${PRINTS}/${Math.max(...ids)}`));
    expect((await aCustomPrint(api)).id).toBe(Math.max(...ids) + 1);
  });

  test("a save that is sent twice at once makes one print", async () => {
    const fields = { name: "Twice", request_id: unique() };
    const [one, two] = await Promise.all([aCustomPrint(api, fields), aCustomPrint(api, fields)]);
    expect([two.id, two.key]).toEqual([one.id, one.key]);
  });

  test("finds a print by its name, description or customer, however it is typed", async () => {
    const [name, word, user] = [unique(), unique(), unique()];
    const print = await aCustomPrint(api, {
      name: `Môre ${name}`,
      description: `100% ${word}`,
      customer_email: ` ${user}@Example.com`,
      price: "R1 299,50",
    });
    expect(print).toMatchObject({ price: 1299.5, customer_email: `${user}@example.com` });
    for (const q of [`MORE ${name}`, word, `${user}@example`]) {
      const found = await ok(api.admin.get(`${PRINTS}?q=${encodeURIComponent(q)}`));
      expect(found).toMatchObject({ count: 1, custom_prints: [{ id: print.id }] });
    }
  });

  test("an edit changes only what it names", async () => {
    const print = await aCustomPrint(api, { customer_email: "a@example.com", upload_ids: ["u"] });
    const { custom_print } = await change(print, { price: 0, customer_email: "" });
    expect(custom_print).toEqual({
      ...print,
      price: 0,
      customer_email: null,
      for_one_customer: false,
    });
  });

  test.each([
    [{ name: " " }, "name"],
    [{ price: -1 }, "price"],
    [{ price: 1.005 }, "price"],
    [{ customer_email: "nobody" }, "customer_email"],
    [{ image_url: "javascript:alert(1)" }, "image_url"],
  ])("refuses %j", async (fields, path) => {
    const { status, body } = await api.admin.post(PRINTS, { name: "A", price: 1, ...fields });
    expect([status, body.issues[0].path]).toEqual([400, path]);
  });
});

describe("who sees a print", () => {
  test("a private one opens only with its key, and never shows its customer or files", async () => {
    const print = await aCustomPrint(api, { customer_email: "z@example.com", upload_ids: ["up1"] });
    expect(print.url).toBe(`${api.shop.url}/custom-print/${print.id}?key=${print.key}`);
    const opened = await open(print, print.key);
    expect(opened.body.custom_print).toMatchObject({ id: print.id, name: print.name, price: 250 });
    expect(opened.text).not.toMatch(/z@example|up1/);

    const missing = await open({ id: 99_999_999 });
    for (const reply of [
      await open(print),
      await open(print, "wrong"),
      await open({ id: "abc" }),
      await open({ id: "99999999999999" }),
    ]) {
      expect([reply.status, reply.text]).toEqual([404, missing.text]);
    }
    await change(print, { is_private: false });
    expect((await open(print)).status).toBe(200);
  });

  test("neither a print nor the carrier is in any list", async () => {
    const print = await aCustomPrint(api);
    const lists = [
      ...["products?q=custom", "products?id=prod_custom_print", "products?order=-created_at"],
      ...["product-variants?q=custom", `product-variants?id=${print.variant_id}`],
    ];
    const replies = await Promise.all([
      ...lists.flatMap((list) => [
        api.store.get(`/store/${list}`),
        api.admin.get(`/admin/${list}`),
      ]),
      api.store.get("/store/catalog/products?q=custom"),
      api.admin.get("/admin/shop/products?q=custom"),
      api.store.get("/sitemap.xml"),
    ]);
    for (const { status, text } of replies) {
      expect(status, text).toBe(200);
      expect(text).not.toMatch(new RegExp(`custom[_-]print\\b|${print.name}`));
    }
    for (const reply of await Promise.all([
      api.store.get("/store/products/prod_custom_print"),
      api.store.get(`/store/product-variants/${print.variant_id}`),
      api.store.get("/store/catalog/products/prod_custom_print"),
      api.admin.delete("/admin/products/prod_custom_print"),
      api.admin.delete("/admin/shop/products/prod_custom_print"),
    ])) {
      expect(reply.status, reply.text).toBe(404);
    }
  });
});

describe("buying", () => {
  test("a print shares an order with a product, at the owner's price whatever is sent", async () => {
    const [print, product] = [await aCustomPrint(api, { color: "Blue" }), await aProduct(api)];
    const items = [{ ...copies(print, 12), unit_price: 1, price: 1 }, singles(product)];
    const { code } = await aPromotion(api, 10);
    const order = await placeOrder(api, { items, promo_code: code, delivery: TO_LOCKER });

    // The code takes R10 off the product alone, and the print counts towards free shipping.
    expect(order.total).toBe(12 * 250 + 90);
    expect((await ownerView(api, order)).items[0]).toMatchObject({
      title: print.name,
      custom_print_id: print.id,
      color: "Blue",
    });
    expect((await buyerView(api, order)).basket[0]).toEqual(copies(print, 12));
    const stranger = await api.store.get(`/store/tracking/${order.reference}`);
    expect(stranger.text).not.toContain(print.key);
  });

  test("without its key, or as the bare carrier, it is unavailable", async () => {
    const print = await aCustomPrint(api);
    for (const item of [
      { custom_print_id: print.id, quantity: 1 },
      { ...copies(print), key: (await aCustomPrint(api)).key },
      { variant_id: print.variant_id, quantity: 1 },
    ]) {
      const { body, text } = await review(api, [item]);
      expect(body.code).toBe("unavailable");
      expect(text).not.toContain(print.name);
    }
  });

  test("a print that changes after Review stops the order, as a product does", async () => {
    const print = await aCustomPrint(api);
    const checkout = await aCheckout(api, [copies(print)]);
    await change(print, { price: 300 });
    expect((await place(api, checkout)).body.code).toBe("price_changed");
    await ok(api.admin.delete(`${PRINTS}/${print.id}`));
    expect((await place(api, checkout)).body.code).toBe("unavailable");
  });

  test("one that fits no locker is collection only", async () => {
    const print = await aCustomPrint(api, { dimensions: "900 x 200 x 200 mm" });
    const { body } = await review(api, [copies(print)], { delivery: TO_LOCKER });
    expect(body.issues[0].path).toBe("delivery.method");
  });
});

describe("on Medusa's cart routes", () => {
  test("lines merge by print, keep their prices, and are placed", async () => {
    const [a, b] = [await aCustomPrint(api), await aCustomPrint(api, { price: 40 })];
    const cart = await aStandardCart(api, [onCarrier(a), onCarrier(b), onCarrier(a)]);
    const order = await ok(complete(api, cart));
    expect((await ownerView(api, order)).items).toMatchObject([
      { custom_print_id: a.id, title: a.name, quantity: 2, unit_price: 250 },
      { custom_print_id: b.id, title: b.name, quantity: 1, unit_price: 40 },
    ]);
  });

  test("a new cart takes a print, but not the carrier alone or a price", async () => {
    const print = await aCustomPrint(api);
    const { quantity, ...metadata } = copies(print);
    const line = { variant_id: print.variant_id, quantity };
    const create = (item) => api.store.post("/store/carts", { items: [item] });

    const { cart } = await ok(create({ ...line, metadata }));
    expect(cart).toMatchObject({ total: 250, items: [{ title: print.name }] });
    const add = (item) => api.store.post(`/store/carts/${cart.id}/line-items`, item);
    for (const send of [create, add]) {
      expect((await send(line)).status).toBe(400);
      expect((await send({ ...line, metadata: { ...metadata, key: "x" } })).status).toBe(409);
      const priced = await send({ ...line, metadata, unit_price: 1 });
      expect(priced.body.cart?.items[0].unit_price ?? priced.status).toBeOneOf([250, 400]);
    }
  });

  test("a cheap line that is made to name a dear print is refused", async () => {
    const [cheap, dear] = [await aCustomPrint(api, { price: 5 }), await aCustomPrint(api)];
    const cart = await aStandardCart(api, [onCarrier(cheap)]);
    const { quantity, ...metadata } = copies(dear, 2);
    await ok(
      api.store.post(`/store/carts/${cart.id}/line-items/${cart.items[0].id}`, {
        quantity,
        metadata,
      }),
    );
    expect((await complete(api, cart)).body.code).toBe("price_changed");
  });
});
