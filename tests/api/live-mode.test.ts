import { afterAll, expect, test } from "vitest";
import {
  aCheckout,
  aProduct,
  client,
  connect,
  ok,
  place,
  review,
  singles,
} from "../builders/index.ts";
import { anUpload, part } from "../builders/quotes.ts";
import { startShop } from "../shop/index.ts";

const shop = await startShop({ env: { SHOP_MODE: "live", RATE_LIMITS: "on" } });
const api = await connect(shop);
afterAll(() => shop.stop());

test("a live shop has no samples and no practice page", async () => {
  expect((await ok(api.store.get("/store/catalog/products"))).count).toBe(0);
  expect((await ok(api.store.get("/store/gallery"))).models).toEqual([]);
  expect(api.info).toMatchObject({ mode: "live", email: null, phone: null });
  expect((await client(shop).post("/practice/eng/process")).status).toBe(404);
});

test("it takes no instant order until the owner switches them on", async () => {
  const file = await anUpload(api);
  expect([file.estimate.instant, (await review(api, [part(file)])).body.code]).toEqual([
    false,
    "needs_review",
  ]);

  await ok(api.admin.post("/admin/shop/estimator", { instant_orders: true }));

  await ok(review(api, [part(file)]));
});

test("it says that Thingiverse needs a token", async () => {
  const url = "https://www.thingiverse.com/thing:7";

  expect(await api.admin.post("/admin/shop/gallery/import", { url })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("THINGIVERSE_TOKEN is not set") },
  });
});

test("it offers only the ways of paying that are set up", async () => {
  const checkout = await aCheckout(api, [singles(await aProduct(api))]);

  expect(api.info.payment_methods).toEqual([]);
  for (const payment_method of ["payfast", "bank-transfer"]) {
    expect((await place(api, checkout, { payment_method })).body.message).toContain(
      "is not offered",
    );
  }
  expect((await client(shop).post("/hooks/payfast")).status).toBe(404);
});
