import { expect, test } from "vitest";
import {
  aProduct,
  aStandardCart,
  connect,
  ok,
  ownerView,
  placeOrder,
  singles,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const model_url = `https://example.com/${unique()}.stl`;
const product = await aProduct(api, { model_url });

test("Query reaches the shop's order and listing from Medusa's order and product", async () => {
  const placed = await placeOrder(api, { items: [singles(product)] });
  const { medusa_order_id } = await ownerView(api, placed);

  const { order } = await ok(api.admin.get(`/admin/orders/${medusa_order_id}?fields=*shop_order`));
  const linked = await ok(api.admin.get(`/admin/products/${product.id}?fields=*listing`));

  expect(order.shop_order).toMatchObject({ reference: placed.reference, status: "pending" });
  expect(linked.product.listing).toMatchObject({ product_id: product.id, model_url });
});

test("no open route follows the links", async () => {
  const cart = await aStandardCart(api, [singles(product)]);
  const ask = (...paths: string[]) =>
    `fields=${encodeURIComponent(paths.flatMap((path) => [`*${path}`, `+${path}.id`]).join())}`;
  const ofProducts = ask("products.listing");
  const ofLines = ["items.product.listing", "items.variant.product.listing"];

  const replies = [
    await api.store.get(`/store/products/${product.id}?${ask("listing")}`),
    await api.store.get(`/store/products?id=${product.id}&${ask("variants.product.listing")}`),
    await api.store.get(`/store/product-variants?${ask("product.listing")}`),
    await api.store.get(`/store/product-categories?${ofProducts}`),
    await api.store.get(`/store/regions?${ask("orders.shop_order")}`),
    await api.store.get(`/store/carts/${cart.id}?${ask(...ofLines, "customer.orders.shop_order")}`),
    await api.store.post(`/store/carts/${cart.id}/complete?${ask(...ofLines, "shop_order")}`),
  ];

  for (const [at, { status, text }] of replies.entries()) {
    expect(status, `${at}`).toBe(200);
    expect(text, `${at}`).not.toMatch(/"listing"|"shop_order"/);
  }
});
