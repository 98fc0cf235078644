import { expect, test } from "vitest";
import {
  aCheckout,
  aProduct,
  changeProduct,
  client,
  connect,
  place,
  review,
  singles,
  stockOf,
} from "../builders/index.ts";
import { whileLocked } from "../builders/shop-lock.ts";
import { sharedShop } from "../shop/index.ts";

const LINE = 64;

test("shoppers past the line's end hear so without waiting, and those in it are served", async () => {
  const api = await connect(await sharedShop());
  const product = await aProduct(api);
  const checkout = await aCheckout(api, [singles(product)]);
  const answers: any[] = [];

  const pending = await whileLocked(api, async () => {
    const shoppers = Array.from({ length: LINE + 6 }, async () =>
      answers.push(await place(api, checkout)),
    );
    await expect.poll(() => answers.length).toBe(6);
    for (const { status, body, headers } of [...answers, await review(api, [singles(product)])])
      expect([status, body.code, headers.get("retry-after")]).toEqual([503, "busy", "5"]);
    // A page on another host can read a refusal only behind Medusa's CORS headers.
    for (const site of ["same-site", "cross-site"]) {
      const headers = { ...api.store.headers, origin: api.shop.url, "sec-fetch-site": site };
      const refusal = await place({ ...api, store: client(api.shop, headers) }, checkout);
      expect([refusal.status, refusal.headers.has("access-control-allow-origin")]).toEqual([
        503,
        true,
      ]);
    }
    return shoppers;
  });
  await Promise.all(pending);

  expect(answers.slice(6).map(({ status }) => status)).toEqual(Array(LINE).fill(200));
  expect((await place(api, checkout)).body.order.reference).toBe(checkout.reference);
  expect(await stockOf(api, product)).toBe(9);
});

test("the owner's change goes before the shoppers who are waiting in line", async () => {
  const api = await connect(await sharedShop());
  const product = await aProduct(api, { stock: 20 });
  const checkouts = await Promise.all(
    Array.from({ length: 20 }, () => aCheckout(api, [singles(product)])),
  );
  // One more than the line takes, so that a refusal shows it to be full.
  const crowd = [...checkouts, ...Array(LINE - 19).fill(checkouts[0])];

  const { shoppers, owner } = await whileLocked(api, async () => {
    const shoppers = crowd.map((checkout) => place(api, checkout));
    await Promise.race(shoppers);
    return { shoppers, owner: changeProduct(api, product, { price: 101 }) };
  });
  await owner;

  const codes = (await Promise.all(shoppers)).slice(1, 20).map(({ body }) => body.code);
  expect(codes).toContain("price_changed");
});
