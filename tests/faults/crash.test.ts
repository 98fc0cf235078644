import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { afterAll, expect, test } from "vitest";
import {
  aCheckout,
  aProduct,
  buyerView,
  changeProduct,
  connect,
  medusaOrder,
  ok,
  place,
  placeOrder,
  singles,
  stockOf,
} from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { aNotice, notify, startPayfast } from "../stand-ins/payfast.ts";
import { audit } from "./audit.ts";
import { failFileWrites, seededMoments, signalDatabase } from "./faults.ts";
import { startTraffic } from "./traffic.ts";

const payfast = await startPayfast();
const shop = await startShop({ env: payfast.env });
const api = await connect(shop);
afterAll(async () => {
  payfast.stop();
  await shop.stop();
});

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
const count = async (from: string) => (await api.sql(`select from ${from}`)).length;

/** Holds writes to a table, so that the kill lands at that very write. Reads go on. */
async function killAtWriteTo(table: string, start: () => unknown) {
  // The outbox's worker writes too, and must not be the one that is caught.
  await eventually(() =>
    count("outbox_message where state = 'queued' and send_after <= now()"),
  ).toBe(0);
  const blocker = new pg.Client(shop.databaseUrl);
  // The shop's database may go down with it.
  blocker.on("error", () => undefined);
  await blocker.connect();
  await blocker.query(`begin; lock table ${table} in share mode`);
  start();
  await eventually(() =>
    count(`pg_locks where not granted and relation = '${table}'::regclass`),
  ).toBeGreaterThan(0);
  await shop.kill();
  await blocker.end();
  await shop.restart({ env: payfast.env });
}

test(
  "kill -9 during 10 placements, restart and retry: 10 whole orders",
  { timeout: 180_000 },
  async () => {
    const rows = [
      `"order"`,
      "shop_order where placement = 'placed'",
      "order_cart where deleted_at is null",
      "payment_collection",
      "cart where completed_at is not null",
      "reservation_item join order_item on item_id = line_item_id where reservation_item.quantity = 2",
      "reservation_item",
      "outbox_message where audience = 'buyer' and news->>'kind' = 'order_placed'",
    ];
    const before = new Map<string, number>();
    for (const from of rows) before.set(from, await count(from));
    const added = async (from: string) => (await count(from)) - before.get(from)!;
    const product = await aProduct(api, { stock: 25 });
    const checkouts = await Promise.all(
      Array.from({ length: 10 }, () => aCheckout(api, [singles(product, 2)])),
    );
    await ok(place(api, checkouts[0]));
    const placeAll = () => Promise.allSettled(checkouts.map((checkout) => place(api, checkout)));

    // The last write: by then Medusa's order, links, payment and reservation all exist.
    await killAtWriteTo("outbox_message", placeAll);

    expect(await added(`"order"`)).toBe(1);
    expect(await stockOf(api, product)).toBe(23);

    const replies = await Promise.all(checkouts.map((checkout) => ok(place(api, checkout))));

    expect(replies.map(({ order }) => order.reference)).toEqual(
      checkouts.map(({ reference }) => reference),
    );
    expect(await stockOf(api, product)).toBe(5);
    for (const from of rows) expect(await added(from), from).toBe(10);
  },
);

test(
  "kill -9 right after the 200, or half-way through Medusa's records, still ends paid",
  { timeout: 180_000 },
  async () => {
    const [unconfirmed, halfMirrored] = [await placeOrder(api), await placeOrder(api)];
    const asked = payfast.validated.length;

    await killAtWriteTo("order_transaction", async () => {
      payfast.verdict = "down";
      await notify(shop, aNotice(unconfirmed));
      await eventually(() => payfast.validated.length).toBeGreaterThan(asked);
      await api.admin
        .post(`/admin/shop/orders/${halfMirrored.reference}/paid`, { paid: true })
        .catch(() => null);
    });
    expect((await buyerView(api, unconfirmed)).payment_state).toBe("confirming");
    payfast.verdict = "VALID";

    for (const order of [unconfirmed, halfMirrored]) {
      await eventually(() => medusaOrder(api, order)).toMatchObject({
        payment_status: "captured",
        summary: { paid_total: 100, pending_difference: 0 },
        payment_collections: [{ payments: [{ amount: 100 }] }],
      });
      expect(await buyerView(api, order)).toMatchObject({ paid: true, amount_received: 100 });
    }
  },
);

test(
  "kill -9 while a product is added or restocked, and a retry: one product, one difference",
  { timeout: 180_000 },
  async () => {
    const bundles = [{ title: "3-pack", price: 250, unit_count: 3 }];
    const add = (stock: number) =>
      aProduct(api, { title: "Cut short", stock, bundles, request_id: "add" });
    await killAtWriteTo("product_variant_price_set", () => add(7).catch(() => null));
    const product = await add(10);

    const restock = () =>
      changeProduct(api, product, { stock: 15, stock_was: 10, request_id: "more" });
    await killAtWriteTo("inventory_level", () => restock().catch(() => null));
    await restock();

    expect(await restock()).toMatchObject({ stock: 15, price: 100, bundles });
    expect(await count("product where title = 'Cut short'")).toBe(1);
    await placeOrder(api, { items: [singles(product)] });
    expect(await stockOf(api, product)).toBe(14);
  },
);

test(
  "under a stream of orders, a failing disk, kill -9 and a database crash lose and double nothing",
  { timeout: 180_000 },
  async () => {
    await using traffic = await startTraffic([api]);
    const [killAt, crashAt] = await seededMoments(2);

    await failFileWrites(api, () => traffic.moreOrders());
    await sleep(killAt);
    process.kill(shop.pids().backend, "SIGKILL");
    await traffic.moreOrders();
    await sleep(crashAt);
    signalDatabase(shop, "SIGQUIT");
    await traffic.moreOrders();

    await audit(api, await traffic.stop());
  },
);
