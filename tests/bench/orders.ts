// Times placing and paying an order, and the owner's pages with 20,000 orders, in a throwaway shop.
import {
  aProduct,
  buyerView,
  connect,
  ok,
  placeOrder,
  singles,
  TO_DOOR,
} from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { openTestRun } from "../shop/test-run.ts";

const RUNS = 15;
const ORDERS = 20_000;

async function report(name: string, work: (run: number) => Promise<unknown>) {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work(run);
    times.push(Math.round(performance.now() - start));
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[(RUNS - 1) / 2]} ms, slowest ${times.at(-1)} ms`);
}

/** Copies of one paid order, an hour apart, all but the newest hundred received and closed. */
const COPIES = `
  insert into shop_order
  select (jsonb_populate_record(original, jsonb_build_object(
    'id', 'sord_' || n, 'reference', 'COPY-' || n, 'cart_id', 'cart_' || n,
    'placed_at', now() - n * interval '1 hour', 'total_cents', 5000 + n * 37 % 90000,
    'status', case when n > 100 then 'received' else 'pending' end,
    'closed_at', case when n > 100 then now() end,
    'customer_name', md5(n::text), 'search_text', 'copy ' || n || ' ' || md5(n::text) || ' pretoria'
  ))).*
  from shop_order original, generate_series(1, ${ORDERS}) n
  where original.reference = $1`;

const close = await openTestRun(["domain", "demo", "backend", "storefront"]);
const shop = await startShop();
try {
  const api = await connect(shop);
  const items = [singles(await aProduct(api, { stock: 1000 }))];
  const orders: any[] = [];
  await report("Basket to placed order", async () => {
    orders.push(await placeOrder(api, { items, delivery: TO_DOOR, payment_method: "payfast" }));
  });
  await report("Pay on the practice page to showing paid", async (run) => {
    const { url, fields } = orders[run].payment;
    await fetch(new URL("pay", url), {
      method: "POST",
      body: new URLSearchParams(fields),
      redirect: "manual",
    });
    while (!(await buyerView(api, orders[run])).paid);
  });

  await api.sql(COPIES, [orders[0].reference]);
  await api.sql("analyze shop_order");
  for (const path of [
    "orders",
    "orders?sort=total",
    "orders?q=pretoria+1234",
    `orders?q=${orders[0].reference}`,
    "today",
  ]) {
    await report(`${path} among ${ORDERS} orders`, () => ok(api.admin.get(`/admin/shop/${path}`)));
  }
} finally {
  await shop.stop();
  await close();
}
