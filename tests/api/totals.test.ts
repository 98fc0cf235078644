import { describe, expect, onTestFinished, test } from "vitest";
import { setVatNumber } from "../builders/books.ts";
import {
  aCheckout,
  aCustomer,
  aProduct,
  aPromotion,
  aStandardCart,
  buyerView,
  COLLECTION,
  complete,
  connect,
  medusaOrder,
  ok,
  ownerView,
  packs,
  place,
  placeOrder,
  review,
  singles,
  THREE_PACK,
  TO_DOOR,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

describe("shipping", () => {
  test.each([
    [649.99, TO_LOCKER, 60, 709.99],
    [649.99, TO_DOOR, 80, 729.99],
    [650, TO_LOCKER, 0, 650],
    [650, TO_DOOR, 0, 650],
    [10, COLLECTION, 0, 10],
  ])("R%s of goods by %o pays R%s", async (price, delivery, shipping_total, total) => {
    const order = await placeOrder(api, { price, delivery });

    expect(order.payment.amount).toBe(total);
    expect(await buyerView(api, order)).toMatchObject({ item_total: price, shipping_total, total });
  });

  test("R722.22 less 10% shows as R650.00 and ships free, by either route", async () => {
    const items = [singles(await aProduct(api, { price: 722.22 }))];
    const { code } = await aPromotion(api, 10);

    const checkout = await aCheckout(api, items, {
      delivery: TO_DOOR,
      promo_code: ` ${code.toLowerCase()} `,
    });
    const cart = await aStandardCart(api, items, { method: "locker-to-door", promo_codes: [code] });

    expect(checkout).toMatchObject({
      discount_total: 72.22,
      shipping_total: 0,
      total: 650,
      promo_code: code,
    });
    expect((await ok(place(api, checkout))).order.total).toBe(650);
    expect(cart.shipping_total).toBe(0);
    expect((await ok(complete(api, cart))).payment.amount).toBe(650);
  });

  test("a discount that takes the goods below the threshold brings shipping back", async () => {
    const { code } = await aPromotion(api, 10);
    const items = [singles(await aProduct(api, { price: 650 }))];

    const checkout = await aCheckout(api, items, { delivery: TO_LOCKER, promo_code: code });

    expect(checkout).toMatchObject({ discount_total: 65, shipping_total: 60, total: 645 });
  });
});

describe("the total shown is the total charged", () => {
  test("a cart changed through a standard route after Review is not placed at the old total", async () => {
    const product = await aProduct(api, { price: 325 });
    const checkout = await aCheckout(api, [singles(product, 2)], { delivery: TO_LOCKER });
    const { cart } = await ok(api.store.get(`/store/carts/${checkout.cart_id}`));
    expect(cart.total).toBe(650);

    await ok(
      api.store.post(`/store/carts/${cart.id}/line-items/${cart.items[0].id}`, { quantity: 1 }),
    );
    const refused = await place(api, checkout);
    const placed = await ok(place(api, checkout, { expected_total: 385 }));

    expect(refused).toMatchObject({ status: 409, body: { code: "total_changed" } });
    expect(refused.body.message).toContain("R 385.00");
    expect(placed.order).toMatchObject({ reference: checkout.reference, total: 385 });
    expect((await medusaOrder(api, placed.order)).total).toBe(385);
  });

  test("a promotion that is used up after Review changes the total", async () => {
    const { code } = await aPromotion(api, 10, { limit: 1 });
    const items = [singles(await aProduct(api))];
    const first = await aCheckout(api, items, { promo_code: code });
    const second = await aCheckout(api, items, { promo_code: code });

    await ok(place(api, first));

    expect(await place(api, second)).toMatchObject({
      status: 409,
      body: { code: "total_changed" },
    });
  });

  test("an unknown promotion code is refused by name", async () => {
    const reply = await review(api, [singles(await aProduct(api))], { promo_code: "NO-SUCH" });

    expect(reply).toMatchObject({ status: 400, body: { issues: [{ path: "promo_code" }] } });
  });

  test("an order of R0 is paid when placed", async () => {
    const { code } = await aPromotion(api, 100);

    const order = await placeOrder(api, { promo_code: code, payment_method: "payfast" });

    expect(order).toMatchObject({ total: 0, payment: null });
    expect(await buyerView(api, order)).toMatchObject({ paid: true, payment_state: "paid" });
  });
});

test("Medusa's standard cart flow gives the same order as the quick one", async () => {
  const product = await aProduct(api, { price: 99.99, bundles: [THREE_PACK] });
  const items = [packs(product, 1, { Blue: 1, Red: 2 }), singles(product, 2, "Black")];
  const { code } = await aPromotion(api, 10);
  const quick = await placeOrder(api, { items, delivery: TO_LOCKER, promo_code: code });
  const cart = await aStandardCart(api, items, {
    method: "locker-to-locker",
    data: { locker_code: "cg9001", locker: { name: "Made up" } },
    promo_codes: [code],
  });

  const standard = await ok(complete(api, cart));

  const essentials = async (order) => {
    const { items, delivery, item_total, discount_total, shipping_total, total } = await buyerView(
      api,
      order,
    );
    return { items, delivery, item_total, discount_total, shipping_total, total };
  };
  expect(standard).toMatchObject({
    type: "order",
    reference: expect.stringMatching(/^LBL-[A-HJ-NP-Z2-9]{5}$/),
  });
  expect(await essentials(standard)).toEqual(await essentials(quick));
  expect(standard.order.total).toBeCloseTo(cart.total, 6);
  expect((await ownerView(api, standard)).items).toMatchObject([
    { title: `${product.title} (3-Pack)`, colors: { Red: 2, Blue: 1 }, total: 270 },
    { title: product.title, color: "Black", total: 199.98 },
  ]);
});

describe("what the owner sets in Medusa's own forms", () => {
  test("a code for a customer group follows who is in it", async () => {
    const customer = aCustomer();
    const items = [singles(await aProduct(api))];
    await aCheckout(api, items, { customer });
    const { customers } = await ok(api.admin.get(`/admin/customers?email=${customer.email}`));
    const { customer_group } = await ok(
      api.admin.post("/admin/customer-groups", { name: unique() }),
    );
    const members = (change: string) =>
      ok(
        api.admin.post(`/admin/customer-groups/${customer_group.id}/customers`, {
          [change]: [customers[0].id],
        }),
      );
    const rules = [
      { attribute: "customer.groups.id", operator: "in", values: [customer_group.id] },
    ];
    const { code: promo_code } = await aPromotion(api, 10, { rules });

    await members("add");
    expect(await aCheckout(api, items, { customer, promo_code })).toMatchObject({ total: 90 });
    await members("remove");
    expect((await review(api, items, { customer, promo_code })).status).toBe(400);
  });

  test("a product's own VAT rate counts from the next order, and only for it", async () => {
    const [book, toy] = [await aProduct(api, { price: 115 }), await aProduct(api, { price: 115 })];
    const items = [singles(book), singles(toy)];
    const vatOfOrder = async () =>
      (await medusaOrder(api, await placeOrder(api, { items }))).tax_total;
    await setVatNumber(api);
    onTestFinished(() => setVatNumber(api, null));
    expect(await vatOfOrder()).toBeCloseTo(30);

    const { tax_regions } = await ok(api.admin.get("/admin/tax-regions"));
    const { tax_rate } = await ok(
      api.admin.post("/admin/tax-rates", {
        ...{ name: "Zero-rated", code: "ZERO", rate: 0, tax_region_id: tax_regions[0].id },
        rules: [{ reference: "product", reference_id: book.id }],
      }),
    );
    onTestFinished(() => ok(api.admin.delete(`/admin/tax-rates/${tax_rate.id}`)));

    expect(await vatOfOrder()).toBeCloseTo(15);
  });
});
