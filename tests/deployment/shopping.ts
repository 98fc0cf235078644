// A live shop's first day, as its owner, a buyer and PayFast see it from outside Caddy.
import assert from "node:assert/strict";
import {
  aCustomer,
  aProduct,
  type Api,
  aPromotion,
  buyerView,
  client,
  medusaOrder,
  ok,
  placeOrder,
  singles,
  stockOf,
  TO_DOOR,
} from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { aBankAccount } from "../builders/settings.ts";
import type { startMailServer } from "../stand-ins/mail-server.ts";
import { aNotice, notify } from "../stand-ins/payfast.ts";
import { until } from "./topology.ts";

export const VISITORS = { payfast: "127.0.0.20", stranger: "127.0.0.21" };

type Mail = Awaited<ReturnType<typeof startMailServer>>;

/** Gives a product of R 349.90, with a picture. */
export async function openShop(api: Api) {
  const { headers } = await api.admin.post("/auth/session");
  assert.match(headers.get("set-cookie")!, /; Secure/);
  assert.ok(headers.has("strict-transport-security"));
  await ok(
    api.admin.post("/admin/shop/settings", { bank_account: aBankAccount(), ...api.shop.owner }),
  );
  const picture = await aPicture(api);
  const product = await aProduct(api, { price: 349.9, images: [{ url: picture }] });

  const browser = client(api.shop);
  assert.match((await browser.get("/app")).text, /\/app\/assets\//);
  assert.ok((await browser.get(`/products/${product.id}`)).text.includes(product.title));
  assert.match(
    (await fetch(new URL(picture, api.shop.url))).headers.get("content-type")!,
    /^image/,
  );
  return product;
}

/** Two for R 699.80, less 10%, fall short of free shipping: R 629.82 and R 80.00 to the door. */
export async function buyAndPay(api: Api, product: unknown, mail: Mail): Promise<string> {
  const [{ shop }, customer, total] = [api, aCustomer(), 709.82];
  const order = await placeOrder(api, {
    items: [singles(product, 2, "Red")],
    promo_code: (await aPromotion(api, 10)).code,
    customer,
    delivery: TO_DOOR,
    payment_method: "payfast",
  });
  const form = Object.fromEntries(order.payment.fields);
  assert.deepEqual(
    [order.total, form.amount, form.notify_url],
    [total, "709.82", `${shop.url}/hooks/payfast`],
  );
  const stream = await fetch(
    `${shop.url}/store/tracking/${order.reference}/events?key=${order.key}`,
    {
      headers: api.store.headers,
      signal: AbortSignal.timeout(60_000),
    },
  );

  const notice = aNotice({ reference: order.reference, total });
  const claim = { "x-forwarded-for": VISITORS.payfast };
  assert.equal(await notify(shop, notice, VISITORS.stranger, claim), 403);
  assert.equal(await notify(shop, notice, VISITORS.payfast), 200);

  // The worker records the payment, and the server tells the buyer's open page.
  let events = "";
  for await (const text of stream.body!.pipeThrough(new TextDecoderStream())) {
    if ((events += text).includes('"payment_state":"paid"')) break;
  }
  assert.match(events, /"payment_state":"paid"/);
  assert.partialDeepStrictEqual(await buyerView(api, order), { total, amount_received: total });
  assert.equal(await stockOf(api, product as any), 8);
  assert.equal((await medusaOrder(api, order)).total, total);
  await until(
    () =>
      mail
        .to(customer.email)
        .some(({ text }) => text.includes("709.82") && text.includes(`${shop.url}/`)),
    () => "The buyer got no e-mail with the total and a link to the shop.",
  );
  return order.reference;
}
