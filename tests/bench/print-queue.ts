// Times what reads the print queue, with 1 order in it and then with 20,000, in a throwaway shop.
import {
  aPaidOrder,
  aProduct,
  buyerView,
  connect,
  jobsOf,
  mark,
  ok,
  placeOrder,
  singles,
} from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { openTestRun } from "../shop/test-run.ts";
import { heading, reportFigure, reportTiming } from "./report.ts";
import { inTurn, timed } from "./timing.ts";

const ORDERS = 20_000;

/** The worst case: not one of them has been printed. */
const COPIES = `
  insert into shop_order
  select (jsonb_populate_record(original, jsonb_build_object(
    'id', 'sord_' || n, 'reference', 'COPY-' || n, 'cart_id', 'cart_' || n,
    'placed_at', now() + n * interval '1 minute'
  ))).*
  from shop_order original, generate_series(1, ${ORDERS}) n
  where original.reference = $1`;

const JOB_COPIES = `
  insert into workshop_job
  select (jsonb_populate_record(job, jsonb_build_object('id', 'job_' || n, 'shop_order_id', 'sord_' || n))).*
  from workshop_job job, generate_series(1, ${ORDERS}) n
  where job.shop_order_id = (select id from shop_order where reference = $1)`;

const close = await openTestRun(["domain", "demo", "backend", "storefront"]);
const shop = await startShop();
try {
  const api = await connect(shop);
  const product = await aProduct(api, { stock: 1000 });
  const order = await aPaidOrder(api, { items: [singles(product, 2)] });
  const [job] = await jobsOf(api, order);
  let reads = 0;
  const readProduct = () => ok(api.store.get(`/store/catalog/products/${product.id}?n=${reads++}`));
  const works = {
    "A product, uncached": readProduct,
    Tracking: () => buyerView(api, order),
    "Basket to placed order": () => placeOrder(api, { items: [singles(product)] }),
    "A tap, then a product": async () => {
      await ok(mark(api, { ...job, revision: job.revision++ }, "failed"));
      await readProduct();
    },
    "The print queue": () => ok(api.admin.get("/admin/shop/print-queue")),
  };
  async function measure(title: string) {
    heading(title);
    for (const [name, work] of Object.entries(works))
      reportTiming(name, (await inTurn(15, work))[0]);
  }

  await measure("With 1 order in the queue");
  await api.sql(COPIES, [order.reference]);
  await api.sql(JOB_COPIES, [order.reference]);
  await api.sql("analyze workshop_job");
  await api.sql("analyze shop_order");
  await shop.restart();
  heading("After a start");
  reportFigure("The first product", await timed(readProduct), " ms");
  await measure(`With ${ORDERS} orders in the queue`);
} finally {
  await shop.stop();
  await close();
}
