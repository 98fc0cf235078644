import {
  aCustomer,
  buyerView,
  complete,
  ok,
  placeOrder,
  singles,
  TO_DOOR,
} from "../builders/index.ts";
import type { BenchShop } from "./bench-shop.ts";
import { heading, reportRatio, reportTiming } from "./report.ts";
import { inTurn, timed, timingOf } from "./timing.ts";

/** One line, to the door, by a new customer: two calls. */
export function quickOrder(bench: BenchShop, payment_method = "bank-transfer") {
  return placeOrder(bench, { items: [singles(bench.plenty)], delivery: TO_DOOR, payment_method });
}

/** The same order in the eight calls of Medusa's documentation. */
async function standardOrder(bench: BenchShop, provider_id: string) {
  const post = (path: string, body: object) => ok(bench.store.post(`/store/${path}`, body));
  const { email, ...recipient } = aCustomer();
  const { address: address_1, city, province, postal_code } = TO_DOOR;
  const street = { address_1, city, province, postal_code, country_code: "za" };

  const { cart } = await post("carts", { region_id: bench.info.region_id });
  await post(`carts/${cart.id}/line-items`, { variant_id: bench.plenty.variant_id, quantity: 1 });
  await post(`carts/${cart.id}`, { email, shipping_address: { ...recipient, ...street } });
  const offered = await ok(bench.store.get(`/store/shipping-options?cart_id=${cart.id}`));
  const option = offered.shipping_options.find(({ type }: any) => type.code === TO_DOOR.method);
  await post(`carts/${cart.id}/shipping-methods`, { option_id: option.id });
  const { payment_collection } = await post("payment-collections", { cart_id: cart.id });
  await post(`payment-collections/${payment_collection.id}/payment-sessions`, { provider_id });
  await ok(complete(bench, cart));
}

export async function benchOrder(bench: BenchShop): Promise<void> {
  heading("Basket to placed order, one client");
  const { payment_providers } = await ok(
    bench.store.get(`/store/payment-providers?region_id=${bench.info.region_id}`),
  );
  const provider = payment_providers.find(({ id }: any) => id.includes("bank-transfer"));
  const [ours, stock] = await inTurn(
    30,
    () => quickOrder(bench),
    () => standardOrder(bench, provider.id),
  );
  reportTiming("Ours, 2 calls", ours);
  reportTiming("Medusa's routes, 8 calls", stock);
  reportRatio("Ratio", ours, stock, { most: 0.1 });

  const paying: number[] = [];
  while (paying.length < 15) {
    const order = await quickOrder(bench, "payfast");
    const form = { method: "POST", body: new URLSearchParams(order.payment.fields) };
    paying.push(
      await timed(async () => {
        await fetch(new URL("pay", order.payment.url), { ...form, redirect: "manual" });
        while (!(await buyerView(bench, order)).paid);
      }),
    );
  }
  reportTiming("From paying until it shows paid", timingOf(paying));
}
