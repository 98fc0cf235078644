import { expect, test } from "vitest";
import {
  aCustomer,
  act,
  aProduct,
  aPromotion,
  connect,
  ok,
  ownerView,
  placeOrder,
  review,
  singles,
  TO_DOOR,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const product = await aProduct(api, { price: 100, stock: 1000 });

const aCode = async (fields: object = {}) =>
  (
    await ok(
      api.admin.post("/admin/shop/codes", {
        code: `c ${unique()}`,
        kind: "percent",
        value: 10,
        ...fields,
      }),
    )
  ).code;
const change = ({ id }: any, body: object) => api.admin.post(`/admin/shop/codes/${id}`, body);
const listed = async ({ id }: any) =>
  (await ok(api.admin.get("/admin/shop/codes"))).codes.find((code: any) => code.id === id);
const order = ({ code }: any, fields = {}) =>
  placeOrder(api, { items: [singles(product)], promo_code: code, ...fields });

/** Null when the code is refused. */
async function totalWith({ code }: any, quantity = 1, fields = {}) {
  const { body } = await review(api, [singles(product, quantity)], {
    promo_code: code.toLowerCase(),
    ...fields,
  });
  return body.checkout?.total ?? null;
}

test("a code takes a percentage off every unit, or rand, or the shipping, from its minimum spend", async () => {
  expect(await totalWith(await aCode(), 3)).toBe(270);
  expect(await totalWith(await aCode({ kind: "rand", value: 50 }), 3)).toBe(250);
  const shipping = await aCode({ kind: "free_shipping", minimum: "R200" });
  expect(shipping).toMatchObject({
    terms: { kind: "free_shipping", minimum: 200 },
    url: `${api.shop.url}/products?code=${shipping.code}`,
  });
  expect([
    await totalWith(shipping, 1, { delivery: TO_DOOR }),
    await totalWith(shipping, 2, { delivery: TO_DOOR }),
  ]).toEqual([null, 200]);
});

test("a refusal says what is missing, and free shipping outlasts a change of delivery", async () => {
  const code = await aCode({ kind: "free_shipping", minimum: 150 });
  const reason = "This code is for R 150.00 of goods or more. Add R 50.00 to use it.";
  const basket = { items: [singles(product)], promo_code: code.code };
  expect((await ok(api.store.post("/store/checkouts/preview", basket))).price.promo_refusal).toBe(
    reason,
  );
  expect((await review(api, basket.items, basket)).body.issues).toEqual([
    { path: "promo_code", message: reason },
  ]);

  const placed = await order(code, { items: [singles(product, 2)], delivery: TO_LOCKER });
  const { items, revision } = await ownerView(api, placed);
  const kept = items.map(({ id, quantity }: any) => ({ id, quantity }));
  const edited = await ok(
    act(api, placed, "edit", { request_id: unique(), revision, items: kept, delivery: TO_DOOR }),
  );
  expect(edited.order).toMatchObject({ delivery: { method: "locker-to-door" }, total: 200 });
});

test("a code works between its dates, while it is switched on", async () => {
  const code = await aCode({ starts_at: "2099-01-01" });
  const totals = [await totalWith(code)];
  for (const body of [
    { starts_at: null },
    { active: false },
    { active: true },
    { ends_at: "2020-01-01" },
  ]) {
    await ok(change(code, body));
    totals.push(await totalWith(code));
  }
  expect([totals, (await listed(code)).standing]).toEqual([[null, 90, null, 90, null], "ended"]);
});

test("uses are counted, against a limit that is set later too, and once for each customer", async () => {
  const [code, customer] = [await aCode({ once_each: true }), aCustomer()];
  const first = await order(code, { customer });
  expect([await totalWith(code, 1, { customer }), await totalWith(code)]).toEqual([null, 90]);
  await order(code);
  expect((await change(code, { limit: 1 })).body.issues).toEqual([
    { path: "limit", message: "It has been used 2 times already." },
  ]);
  await ok(change(code, { limit: 2 }));
  expect([await totalWith(code), await listed(code)]).toMatchObject([null, { uses: 2, limit: 2 }]);

  await ok(act(api, first, "status", { status: "cancelled" }));
  expect([await totalWith(code, 1, { customer }), (await listed(code)).uses]).toEqual([90, 1]);
});

test("a code is added once, and its name is free again when it is deleted", async () => {
  const body = { code: unique(), request_id: unique() };
  const [code, same] = await Promise.all([aCode(body), aCode(body)]);
  expect(same.id).toBe(code.id);
  const own = await aPromotion(api);
  expect((await listed(own)).terms).toBeNull();
  for (const taken of [code.code, ` ${own.code.toLowerCase()}`])
    await expect(aCode({ code: taken })).rejects.toThrow("There is a code like this already.");

  await ok(api.admin.delete(`/admin/shop/codes/${code.id}`));
  expect(await totalWith(code)).toBeNull();
  expect(await totalWith(await aCode({ code: code.code, value: 20 }))).toBe(80);
});
