import Medusa from "@medusajs/js-sdk";
import type { Api } from "./client.ts";
import { aCustomer } from "./orders.ts";

export function sdkFor(api: Api) {
  return new Medusa({ baseUrl: api.shop.url, publishableKey: api.info.publishable_key });
}

/** A cart made the way Medusa's documentation does it, up to the last call. */
export async function aStandardCart(api: Api, items: any[], options: Record<string, any> = {}) {
  const {
    method = "free-collection",
    data,
    provider = "bank-transfer",
    session,
    promo_codes,
    ...fields
  } = options;
  const { store } = sdkFor(api);
  const { email, ...recipient } = aCustomer();
  const street = {
    address_1: "12 Sample Street",
    city: "Pretoria",
    province: "gp",
    postal_code: "0083",
  };

  const [first, ...further] = items.map(({ variant_id, quantity, ...metadata }) => ({
    variant_id,
    quantity,
    metadata,
  }));
  const shipping_address = { ...recipient, ...street, country_code: "za" };
  const { cart: begun } = await store.cart.create({
    region_id: api.info.region_id,
    email: "email" in fields ? undefined : email,
    shipping_address,
    items: first && [first],
  });
  for (const item of further) await store.cart.createLineItem(begun.id, item);
  if (Object.keys(fields).length > 0) await store.cart.update(begun.id, fields);

  const { shipping_options } = await store.fulfillment.listCartOptions({ cart_id: begun.id });
  const option = shipping_options.find(({ type }) => type.code === method)!;
  let { cart } = await store.cart.addShippingMethod(begun.id, { option_id: option.id, data });
  // After the shipping method, as Medusa drops a code that has nothing to apply to yet.
  if (promo_codes) ({ cart } = await store.cart.update(cart.id, { promo_codes }));

  const { payment_providers } = await store.payment.listPaymentProviders({
    region_id: api.info.region_id,
  });
  const provider_id = payment_providers.find(({ id }) => id.includes(provider))!.id;
  await store.payment.initiatePaymentSession(cart, { provider_id, data: session });
  return cart;
}

export function complete(api: Api, cart: { id: string }) {
  return api.store.post(`/store/carts/${cart.id}/complete`);
}
