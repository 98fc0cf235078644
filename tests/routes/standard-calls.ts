import { type Api, aProduct, aStandardCart, ok, singles } from "../builders/index.ts";
import type { Call, Sample } from "./requests.ts";

/** Medusa's own routes that are open and take input, on a cart that is ready to be placed. */
export async function standardCalls(api: Api): Promise<Call[]> {
  const product = await aProduct(api, { stock: 10_000 });
  const cart = await aStandardCart(api, [singles(product)]);
  const { payment_collection } = await ok(
    api.store.post("/store/payment-collections", { cart_id: cart.id }),
  );
  const params = { id: cart.id, line: cart.items[0].id };
  const { region_id } = api.info;
  const option_id = cart.shipping_methods![0].shipping_option_id!;
  const item = { variant_id: product.variant_id, quantity: 1, metadata: { color: "Red" } };
  const address = { first_name: "Thandi", country_code: "za", province: "gp", metadata: {} };
  const fields = { region_id, email: "t@example.com", shipping_address: address, metadata: {} };
  const list = { q: "a", id: "none", limit: 2, offset: 0, order: "id", fields: "id" };
  const lists = [
    "products",
    "product-variants",
    "product-categories",
    "product-tags",
    "product-types",
  ];
  const calls: Record<string, Sample> = {
    ...Object.fromEntries(
      [...lists, "collections", "regions"].map((name) => [`GET /store/${name}`, { query: list }]),
    ),
    "GET /store/products/:id": { params: { id: product.id }, query: { region_id, fields: "id" } },
    "GET /store/payment-providers": { query: { region_id } },
    "GET /store/shipping-options": { query: { cart_id: cart.id } },
    "POST /store/carts": { body: { ...fields, items: [item], promo_codes: [] } },
    "GET /store/carts/:id": { query: { fields: "id" } },
    "POST /store/payment-collections": { body: { cart_id: cart.id } },
    "POST /store/payment-collections/:id/payment-sessions": {
      params: { id: payment_collection.id },
      body: { provider_id: "pp_payfast_shop", data: {} },
    },
    "POST /store/carts/:id": { body: fields },
    "POST /store/carts/:id/line-items": { body: item },
    "POST /store/carts/:id/line-items/:line": { body: { quantity: 2, metadata: {} } },
    "POST /store/carts/:id/promotions": { body: { promo_codes: ["NONE"] } },
    "POST /store/carts/:id/shipping-methods": { body: { option_id, data: {} } },
    "POST /auth/user/emailpass": { body: api.shop.owner },
    "POST /auth/user/emailpass/reset-password": { body: { identifier: "t@example.com" } },
    "POST /auth/user/emailpass/update": { body: { password: "four random words here" } },
  };
  return Object.entries(calls).map(([name, sample]) => ({ name, params, ...sample }));
}
