import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, test } from "vitest";
import { aCheckout, aProduct, client, connect, ok, place, singles } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

test("a key that is revoked after the owner's connection has dropped stops at once", async () => {
  const { api_key } = await ok(
    api.admin.post("/admin/api-keys", { title: "Old site", type: "publishable" }),
  );
  const ask = async () =>
    (await client(api.shop, { "x-publishable-api-key": api_key.token }).get("/store/regions"))
      .status;
  const blocker = new pg.Client(api.shop.databaseUrl);
  await blocker.connect();
  await blocker.query("begin; lock table api_key in share mode");
  const dropping = new AbortController();
  const request = { method: "POST", headers: api.admin.headers, signal: dropping.signal };
  const sent = fetch(`${api.shop.url}/admin/api-keys/${api_key.id}/revoke`, request).catch(
    () => null,
  );
  await expect
    .poll(() =>
      api.sql("select from pg_locks where not granted and relation = 'api_key'::regclass"),
    )
    .toHaveLength(1);
  expect(await ask()).toBe(200);

  dropping.abort();
  await sent;
  await sleep(300);
  await blocker.end();

  // Well within the 30 s after which the key would be forgotten anyway.
  await expect.poll(ask, { timeout: 10_000 }).toBe(400);
});

test("a placement whose undo fails too is cleared by the next try", async () => {
  const checkout = await aCheckout(api, [singles(await aProduct(api))]);
  await api.sql(`
    create function refuse() returns trigger language plpgsql as 'begin raise exception ''No''; end';
    create trigger refuse before insert on "order" execute function refuse();
    create trigger refuse before update on order_cart for each row execute function refuse()`);
  const failed = await place(api, checkout).finally(() => api.sql("drop function refuse cascade"));

  await ok(place(api, checkout));

  expect(failed.status).toBe(500);
  const links = "select from order_cart where cart_id = $1 and deleted_at is null";
  expect(await api.sql(links, [checkout.cart_id])).toHaveLength(1);
});
