import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { act, aProduct, connect, ok, placeOrder, runJob, singles } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

/** They grow with the shop, and nothing that runs by itself needs all of one. */
const TABLES = [
  "order_item",
  "outbox_message",
  "price",
  "product_variant",
  "product_variant_price_set",
  "quote",
  "reservation_item",
  "shop_order",
];

/** An idle PostgreSQL connection takes up to 10 s to report what it has scanned. */
async function wholeTableScans() {
  await sleep(11_000);
  return api.sql(
    "select relname, seq_scan from pg_stat_user_tables where relname = any($1) order by 1",
    [TABLES],
  );
}

async function configure(change: string) {
  await api.sql(`alter system ${change}`);
  await api.sql("select pg_reload_conf()");
}

test("a sale, its messages, its customer's history, its cancellation and the catalogue check find their rows by index", async () => {
  const product = await aProduct(api, { stock: 5 });
  // Small as its tables are, PostgreSQL now scans one only if no index fits the query.
  await configure("set enable_seqscan = off");
  onTestFinished(() => configure("reset enable_seqscan"));
  // It also makes each connection plan its prepared statements afresh.
  await api.sql("analyze");
  const before = await wholeTableScans();

  const order = await placeOrder(api, { items: [singles(product)] });
  await ok(act(api, order, "paid", { paid: true }));
  await ok(api.admin.get(`/admin/shop/orders/${order.reference}/customer-history`));
  await ok(act(api, order, "status", { status: "cancelled" }));
  await runJob(api, "check-catalog");

  expect(before).toHaveLength(TABLES.length);
  expect(await wholeTableScans()).toEqual(before);
});
