import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import {
  aCheckout,
  aProduct,
  client,
  connect,
  ok,
  place,
  singles,
  stockOf,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

/** Sends a write that waits at this table, and drops the connection. Gives what lets the write go on. */
async function sendAndDrop(table: string, path: string, body: object = {}) {
  const blocker = new pg.Client(api.shop.databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query(`begin; lock table ${table} in share mode`);
  const dropping = new AbortController();
  const sent = fetch(api.shop.url + path, {
    method: "POST",
    headers: { ...api.admin.headers, "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: dropping.signal,
  }).catch(() => null);
  const waiting = `select from pg_locks where not granted and relation = '${table}'::regclass`;
  await expect.poll(() => api.sql(waiting)).toHaveLength(1);
  dropping.abort();
  await sent;
  await sleep(300);
  return () => blocker.query("commit");
}

test("a key that is revoked after the owner's connection has dropped stops at once", async () => {
  const { api_key } = await ok(
    api.admin.post("/admin/api-keys", { title: "Old site", type: "publishable" }),
  );
  const site = client(api.shop, { "x-publishable-api-key": api_key.token });
  const ask = async () => (await site.get("/store/regions")).status;
  const goOn = await sendAndDrop("api_key", `/admin/api-keys/${api_key.id}/revoke`);
  expect(await ask()).toBe(200);

  await goOn();

  // Well within the 30 s after which the key would be forgotten anyway.
  await expect.poll(ask, { timeout: 10_000 }).toBe(400);
});

test("a stock edit in Medusa's form keeps the shop's lock after its connection has dropped", async () => {
  const product = await aProduct(api);
  const [{ inventory_item_id, location_id }] = await api.sql(
    `select inventory_item_id, location_id from product_variant_inventory_item
     join inventory_level using (inventory_item_id) where variant_id = $1`,
    [product.variant_id],
  );
  const path = `/admin/inventory-items/${inventory_item_id}/location-levels/${location_id}`;
  const goOn = await sendAndDrop("inventory_level", path, { stocked_quantity: 3 });

  const held =
    "select from pg_locks where locktype = 'advisory' and granted and objid = x'4c424c'::int";
  expect(await api.sql(held)).toHaveLength(1);
  await goOn();
  await expect.poll(() => stockOf(api, product)).toBe(3);
  await expect.poll(() => api.sql(held)).toEqual([]);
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
