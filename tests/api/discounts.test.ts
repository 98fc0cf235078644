import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  aCheckout,
  act,
  aCustomer,
  ageOrder,
  aProduct,
  aPromotion,
  aStandardCart,
  buyerView,
  complete,
  connect,
  medusaOrder,
  ok,
  place,
  placeOrder,
  review,
  runJob,
  singles,
  TO_DOOR,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const goods = async (price: number, quantity = 1) => [
  singles(await aProduct(api, { price, stock: 100 }), quantity),
];
const method = (type: string, value: number, target_type: string, more = {}) => ({
  application_method: {
    type,
    value,
    target_type,
    allocation: "across",
    currency_code: "zar",
    ...more,
  },
});
const changePromotion = ({ id }, fields) => ok(api.admin.post(`/admin/promotions/${id}`, fields));
const preview = async (items, fields = {}) =>
  (await ok(api.store.post("/store/checkouts/preview", { items, ...fields }))).price;
const cancel = ({ reference, key }) =>
  ok(api.store.post(`/store/tracking/${reference}/cancel`, { key }));

const aBudget = (limit: number) => ({
  name: unique(),
  campaign_identifier: unique(),
  budget: { type: "spend", limit, currency_code: "zar" },
});
const used = async ({ id }) =>
  (await ok(api.admin.get(`/admin/promotions/${id}?fields=used`))).promotion.used;

async function anAutomaticPromotion(percent: number, fields = {}) {
  const promotion = await aPromotion(api, percent, { is_automatic: true, ...fields });
  onTestFinished(() => ok(api.admin.delete(`/admin/promotions/${promotion.id}`)));
  return promotion;
}

describe("with VAT", () => {
  const setVatNumber = (vat_number) => ok(api.admin.post("/admin/shop/settings", { vat_number }));
  beforeAll(() => setVatNumber("4123456789").then(() => undefined));
  afterAll(() => setVatNumber(null));

  const each = { allocation: "each", max_quantity: 5 };
  test.each([
    ["R50 off the order", method("fixed", 50, "order"), 50, 80],
    [
      "the same, marked as including tax",
      { ...method("fixed", 50, "order"), is_tax_inclusive: true },
      50,
      80,
    ],
    ["R95 off each R100 unit", method("fixed", 95, "items", each), 190, 80],
    ["more off than the goods cost", method("fixed", 500, "order"), 200, 80],
    ["10% off", method("percentage", 10, "order"), 20, 80],
    ["R20 off shipping", method("fixed", 20, "shipping_methods"), 0, 60],
    ["R75 off each shipment", method("fixed", 75, "shipping_methods", each), 0, 5],
    ["free shipping", method("percentage", 100, "shipping_methods"), 0, 0],
  ])(
    "%s is taken as typed, by either route",
    async (_name, fields, discount_total, shipping_total) => {
      const items = await goods(100, 2);
      const { code } = await aPromotion(api, 0, fields);
      const totals = {
        discount_total,
        shipping_total,
        total: 200 - discount_total + shipping_total,
      };

      const quick = await placeOrder(api, { items, delivery: TO_DOOR, promo_code: code });
      const cart = await aStandardCart(api, items, {
        method: "locker-to-door",
        promo_codes: [code],
      });

      expect((await preview(items, { promo_code: code })).methods).toContainEqual(
        expect.objectContaining({ method: "locker-to-door", ...totals }),
      );
      for (const order of [quick, await ok(complete(api, cart))]) {
        expect(await buyerView(api, order)).toMatchObject(totals);
        expect((await medusaOrder(api, order)).total).toBeCloseTo(totals.total, 6);
      }
    },
  );

  test("buy two, get one free takes off that unit's whole price, beside an automatic R50", async () => {
    const product = await aProduct(api, { price: 99.99 });
    const rules = [{ attribute: "items.product.id", operator: "in", values: [product.id] }];
    const offer = {
      allocation: "each",
      max_quantity: 1,
      apply_to_quantity: 1,
      buy_rules_min_quantity: 2,
      buy_rules: rules,
      target_rules: rules,
    };
    const { code } = await aPromotion(api, 0, {
      type: "buyget",
      ...method("percentage", 100, "items", offer),
    });
    await anAutomaticPromotion(0, method("fixed", 50, "order"));

    const order = await placeOrder(api, { items: [singles(product, 3)], promo_code: code });

    expect(await buyerView(api, order)).toMatchObject({ discount_total: 149.99, total: 149.98 });
  });

  test("two discounts on shipping make an order by either route, and each is given back", async () => {
    const items = await goods(100);
    await anAutomaticPromotion(0, method("percentage", 50, "shipping_methods"));
    const promotion = await aPromotion(api, 0, {
      ...method("fixed", 20, "shipping_methods"),
      limit: 5,
    });

    const quick = await placeOrder(api, { items, delivery: TO_DOOR, promo_code: promotion.code });
    const cart = await aStandardCart(api, items, {
      method: "locker-to-door",
      promo_codes: [promotion.code],
    });

    for (const order of [quick, await ok(complete(api, cart))]) {
      expect(await buyerView(api, order)).toMatchObject({ shipping_total: 20, total: 120 });
      expect((await medusaOrder(api, order)).total).toBeCloseTo(120, 6);
    }
    await cancel(quick);
    expect(await used(promotion)).toBe(1);
  });

  test("a campaign's budget is spent, and given back, with VAT", async () => {
    const { code } = await aPromotion(api, 0, {
      ...method("fixed", 57, "shipping_methods"),
      campaign: aBudget(110),
    });
    const basket = { items: await goods(100), delivery: TO_DOOR, promo_code: code };

    const order = await placeOrder(api, basket);

    expect((await review(api, basket.items, basket)).status).toBe(400);
    await cancel(order);
    expect((await placeOrder(api, basket)).total).toBe(123);
  });
});

describe("a limited code", () => {
  test("spends its budget to the last cent, though its amount is shared in thirds", async () => {
    const fields = { ...method("fixed", 50, "order"), campaign: aBudget(100) };
    const { code: promo_code } = await aPromotion(api, 0, fields);
    const items = [...(await goods(100)), ...(await goods(100)), ...(await goods(100))];

    expect((await placeOrder(api, { items, promo_code })).total).toBe(250);
    expect((await placeOrder(api, { items, promo_code })).total).toBe(250);
    expect((await review(api, items, { promo_code })).status).toBe(400);
  });

  test("is given back once when its order is cancelled, however often that is repeated", async () => {
    const promotion = await aPromotion(api, 10, { limit: 2 });
    const basket = {
      items: [...(await goods(200)), ...(await goods(100))],
      promo_code: promotion.code,
    };
    const [cancelled] = [await placeOrder(api, basket), await placeOrder(api, basket)];
    expect((await review(api, basket.items, basket)).status).toBe(400);

    await Promise.all([cancel(cancelled), cancel(cancelled)]);
    // As after a crash part of the way through, which has the mirroring run again.
    await api.sql("update shop_order set mirrored = false where reference = $1", [
      cancelled.reference,
    ]);
    await runJob(api, "tend-orders");

    expect(await used(promotion)).toBe(1);
    expect((await buyerView(api, cancelled)).promo_code).toBe(promotion.code);
    expect((await placeOrder(api, basket)).total).toBe(270);
  });

  test("is given back when its order expires, though it was switched off and renamed meanwhile", async () => {
    const promotion = await aPromotion(api, 10, { limit: 1 });
    const order = await placeOrder(api, { promo_code: promotion.code, payment_method: "payfast" });
    await changePromotion(promotion, { status: "inactive", code: unique() });
    expect(await used(promotion)).toBe(1);

    await ageOrder(api, order, "2 days");
    await runJob(api, "tend-orders");

    expect(await used(promotion)).toBe(0);
  });

  test("for each customer is theirs again, though the order's e-mail address was corrected", async () => {
    const budget = { type: "use_by_attribute", attribute: "customer_email", limit: 1 };
    const campaign = { name: unique(), campaign_identifier: unique(), budget };
    const { code } = await aPromotion(api, 10, { campaign });
    const basket = { items: await goods(200), customer: aCustomer(), promo_code: code };
    const codeFor = async (email?: string) =>
      (await preview(basket.items, { promo_code: code, email })).promo_code;
    const order = await placeOrder(api, basket);
    expect([await codeFor(), await codeFor(basket.customer.email)]).toEqual([code, null]);

    await ok(act(api, order, "details", { customer: aCustomer() }));
    await ok(api.admin.delete(`/admin/shop/orders/${order.reference}`));

    expect((await placeOrder(api, basket)).total).toBe(180);
  });

  test("stays used when the buyer kept the goods", async () => {
    const promotion = await aPromotion(api, 100, { limit: 1 });
    const order = await placeOrder(api, { promo_code: promotion.code });
    await ok(act(api, order, "status", { status: "received" }));

    await ok(act(api, order, "status", { status: "cancelled", goods_returned: false }));

    expect(await used(promotion)).toBe(1);
  });
});

describe("a code as it is typed", () => {
  test("works when the owner saved it with stray spaces, by either route", async () => {
    const typed = `SPACE${unique()}`;
    await aPromotion(api, 10, { code: ` ${typed}\u00a0 ` });
    const items = await goods(200);

    const checkout = await aCheckout(api, items, { promo_code: typed.toLowerCase() });
    const cart = await aStandardCart(api, items, { promo_codes: [typed.toLowerCase()] });

    expect(checkout).toMatchObject({ promo_code: typed, total: 180 });
    expect((await ok(place(api, checkout))).order.total).toBe(180);
    expect((await ok(complete(api, cart))).payment.amount).toBe(180);
  });

  test("applies one of two that differ only in case: the same one, or else the older", async () => {
    const tail = unique().replace(/\D/g, "7");
    await aPromotion(api, 50, { code: `FIFTY${tail}` });
    await aPromotion(api, 10, { code: `fifty${tail}` });
    const items = await goods(200);
    const totals: number[] = [];

    for (const typed of ["FIFTY", "fifty", "Fifty"]) {
      totals.push((await placeOrder(api, { items, promo_code: typed + tail })).total);
    }

    expect(totals).toEqual([100, 180, 100]);
  });
});

describe("a basket's price before Review", () => {
  test("says that a code costs the free shipping, and the least that wins it back", async () => {
    const { code: promo_code } = await aPromotion(api, 10);
    const items = await goods(716);
    const shortWith = async (extra: number) =>
      (await preview([...items, ...(await goods(extra))], { promo_code })).short_of_free_shipping;

    const price = await preview(items, { promo_code });

    expect(price).toMatchObject({
      discount_total: 71.6,
      short_of_free_shipping: { add: 6.22, lost_to: "code" },
    });
    expect(Object.fromEntries(price.methods.map(({ method, total }) => [method, total]))).toEqual({
      "free-collection": 644.4,
      "locker-to-locker": 704.4,
      "locker-to-door": 724.4,
    });
    expect([await shortWith(6.21), await shortWith(6.22)]).toEqual([
      { add: 0.01, lost_to: "code" },
      null,
    ]);
  });

  test("has the automatic promotions, and passes over a code that does not apply", async () => {
    await anAutomaticPromotion(20);
    const items = await goods(700);

    const price = await preview(items, { promo_code: "NO-SUCH", email: "half@typed" });

    expect(price).toMatchObject({
      promo_code: null,
      discount_total: 140,
      short_of_free_shipping: { add: 112.5, lost_to: "promotion" },
    });
    expect((await placeOrder(api, { items, delivery: TO_DOOR })).total).toBe(
      price.methods.find(({ method }) => method === "locker-to-door").total,
    );
  });
});
