import { afterEach, expect, test } from "vitest";
import {
  aCheckout,
  aProduct,
  aPromotion,
  aStandardCart,
  buyerView,
  client,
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
  TO_LOCKER,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const { password } = shop.owner;
const SETTINGS = "/admin/shop/settings";

const change = (fields: object) => api.admin.post(SETTINGS, fields);
const current = async () => (await ok(api.admin.get(SETTINGS))).settings;
const shopInfo = () => ok(client(shop).get("/shop.json"));

const original = await current();
afterEach(async () => {
  expect(await ok(change({ ...original, password }))).toEqual({ settings: original });
});

test("details are taken as they are typed, and show in the shop at once", async () => {
  await Promise.all([
    ok(change({ name: " Bloem  Prints ", phone: "+27 (0)82 123-4567", whatsapp: null })),
    ok(change({ email: "Hello@Example.org ", returns_policy: "# Returns\r\n<b>Ask</b> us." })),
  ]);
  expect(await shopInfo()).toMatchObject({
    name: "Bloem Prints",
    phone: "082 123 4567",
    whatsapp_url: null,
    email: "hello@example.org",
    hours: original.hours,
  });
  expect((await ok(api.admin.get("/admin/stores"))).stores).toMatchObject([
    { name: "Bloem Prints", supported_currencies: [{ currency_code: "zar" }] },
  ]);
  expect((await ok(api.store.get("/store/policies"))).policies).toMatchObject({
    returns: "# Returns\n<b>Ask</b> us.",
    terms: null,
  });
});

test("a bad value is named, and nothing of that save is kept", async () => {
  for (const [path, value, message] of [
    ["free_shipping_from", "1,299", "Do you mean R 1 299.00 or R 1.30?"],
    ["vat_number", "5123456789", "starts with 4"],
    ["transfer_expiry_days", 2, "before it is overdue"],
  ] as const) {
    const { status, body } = await change({
      name: "Other",
      locker_to_door_price: 1,
      [path]: value,
    });
    expect([status, body.issues]).toEqual([
      400,
      [{ path, message: expect.stringContaining(message) }],
    ]);
  }
  expect((await change({ free_shiping_from: 1 })).body.message).toContain("free_shiping_from");
  expect(await current()).toEqual(original);
});

test("one threshold and two prices govern our checkout and Medusa's own carts", async () => {
  const [under, at] = await Promise.all([799.99, 800].map((price) => aProduct(api, { price })));
  await ok(change({ locker_to_door_price: "R 99,50" }));
  await ok(change({ free_shipping_from: "800" }));
  expect(await shopInfo()).toMatchObject({
    free_shipping_from: 800,
    delivery_methods: [{ price: 60 }, { price: 99.5 }, { price: 0 }],
  });

  const shipping = async (product: object, delivery: object) =>
    (await aCheckout(api, [singles(product)], { delivery })).shipping_total;
  expect([await shipping(under, TO_LOCKER), await shipping(under, TO_DOOR)]).toEqual([60, 99.5]);
  expect([await shipping(at, TO_LOCKER), await shipping(at, TO_DOOR)]).toEqual([0, 0]);
  const cart = await aStandardCart(api, [singles(under)], { method: "locker-to-door" });
  expect(cart.total).toBeCloseTo(899.49, 2);
});

test("a VAT number puts 15% inside the same totals, and taking it away takes that out", async () => {
  const [product, { code }] = await Promise.all([
    aProduct(api, { price: 99.5 }),
    aPromotion(api, 10),
  ]);
  async function sale() {
    const order = await placeOrder(api, {
      items: [singles(product, 2)],
      delivery: TO_DOOR,
      promo_code: code,
    });
    const { total, tax_total } = await medusaOrder(api, order);
    return [order.total, total, tax_total].map((rand) => rand.toFixed(2));
  }
  // R199.00 less 10%, and R80.00 to the door.
  expect(await sale()).toEqual(["259.10", "259.10", "0.00"]);

  await Promise.all([1, 2].map(() => ok(change({ vat_number: "412 345 6789" }))));
  expect((await shopInfo()).vat_number).toBe("4123456789");
  expect(await sale()).toEqual(["259.10", "259.10", "33.80"]);
  const cart = await aStandardCart(api, [singles(product, 2)], { method: "locker-to-door" });
  expect([cart.total.toFixed(2), cart.tax_total.toFixed(2)]).toEqual(["279.00", "36.39"]);
  const atThreshold = [singles(await aProduct(api, { price: 650 }))];
  expect((await aCheckout(api, atThreshold, { delivery: TO_DOOR })).total).toBe(650);

  await ok(change({ vat_number: null }));
  expect(await sale()).toEqual(["259.10", "259.10", "0.00"]);
});

test("new bank details need the password, reach the next buyer, and alert the owner once", async () => {
  const alerts = async () =>
    (
      await api.sql(
        "select from outbox_message where audience = 'owner' and news->>'kind' = 'bank_details_changed'",
      )
    ).length;
  const before = await alerts();
  const bank_account = {
    bank: "Other Bank",
    account_name: "LBL",
    account_number: "1234 5678 90",
    branch_code: "470010",
  };

  expect(await change({ bank_account })).toMatchObject({
    status: 400,
    body: { issues: [{ path: "password" }] },
  });
  expect((await change({ bank_account: null })).status).toBe(400);
  expect((await change({ bank_account, name: "Other", password: "not this one" })).status).toBe(
    403,
  );
  expect(await ok(change({ bank_account: original.bank_account }))).toEqual({ settings: original });
  expect(await alerts()).toBe(before);

  await Promise.all([1, 2].map(() => ok(change({ bank_account, password }))));
  expect(await alerts()).toBe(before + 1);
  expect((await placeOrder(api)).payment).toMatchObject({
    bank: "Other Bank",
    account_number: "1234567890",
  });

  await ok(change({ bank_account: null, password }));
  expect((await shopInfo()).payment_methods).toEqual(["payfast"]);
});

test("a pause stops new orders, even one at Review, and leaves placed ones alone", async () => {
  const items = [singles(await aProduct(api))];
  const [placed, reviewed] = [await placeOrder(api, { items }), await aCheckout(api, items)];
  await ok(change({ pause_message: "Back on 12 January." }));

  expect((await shopInfo()).pause_message).toBe("Back on 12 January.");
  expect(await place(api, reviewed)).toMatchObject({ status: 409, body: { code: "shop_paused" } });
  expect((await buyerView(api, placed)).status).toBe("pending");
  await ok(
    api.store.post(`/store/tracking/${placed.reference}/payment`, {
      key: placed.key,
      payment_method: "payfast",
    }),
  );

  await ok(change({ pause_message: null }));
  expect((await place(api, reviewed)).status).toBe(200);
});

test("a colour that is out cannot be ordered, alone or in a pack, until it is back", async () => {
  const product = await aProduct(api, { bundles: [THREE_PACK] });
  const reviewed = await aCheckout(api, [singles(product, 1, "Red")]);
  await ok(change({ colors_out: ["red", "Grey"] }));

  expect((await shopInfo()).colors_out).toEqual(["Red", "Gray"]);
  const refusal = { status: 409, body: { message: expect.stringContaining("Red") } };
  expect(await place(api, reviewed)).toMatchObject(refusal);
  expect(await review(api, [packs(product, 1, { Red: 1, Blue: 2 })])).toMatchObject(refusal);
  expect((await review(api, [singles(product, 1, "Blue")])).status).toBe(200);

  await ok(change({ colors_out: [] }));
  expect((await place(api, reviewed)).status).toBe(200);
});
