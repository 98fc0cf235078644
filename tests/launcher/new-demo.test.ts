import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { SAMPLE_ORDERS } from "../../demo/src/business/orders.ts";
import { SAMPLE_PRODUCTS } from "../../demo/src/catalog.ts";
import { ORDER_STATUSES } from "../../domain/src/order/status.ts";
import { withConnection } from "../../launcher/src/database/connection.ts";
import { freePort } from "../../launcher/src/ports.ts";
import { aDevice } from "../builders/alerts.ts";
import { today } from "../builders/books.ts";
import * as build from "../builders/index.ts";
import { allSent } from "../builders/messages.ts";
import { accept, quoteFor } from "../builders/quotations.ts";
import { startDatabase } from "../shop/cluster.ts";
import { launch, scratchFolder } from "../shop/launch.ts";
import { copyTemplate } from "../shop/templates.ts";
import { startMailServer } from "../stand-ins/mail-server.ts";
import { startPayfast } from "../stand-ins/payfast.ts";
import { startPudo } from "../stand-ins/pudo.ts";
import { startPushService } from "../stand-ins/push-service.ts";
import { startWebhookReceiver } from "../stand-ins/webhook-receiver.ts";
import { newDataDir, startOn, succeed } from "./commands.ts";

const { act, aCustomer, ageOrder, connect, ok, placeOrder, runJob, singles } = build;

const [mail, pudo, receiver, push] = [
  await startMailServer(),
  await startPudo(),
  await startWebhookReceiver(),
  await startPushService(),
];
const DATA_DIR = newDataDir();
/** With no word on sample orders, as a newcomer has it. */
const env = { ...mail.env, ...pudo.env, ...receiver.env, ...push.env, SAMPLE_ORDERS: undefined };
const EVER = `from=2020-01-01&to=${today()}`;

let shop: Awaited<ReturnType<typeof startOn>>;
let api: build.Api;
let orders: any[];

const read = (path: string) => ok(api.admin.get(`/admin/shop/${path}`));
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

/** The practice page's files show how far the sample orders have got. */
async function killFirstStartHalfWay() {
  await copyTemplate("migrated", DATA_DIR);
  const settings = { ...env, DATA_DIR, PORT: String(await freePort()) };
  const { child, exited, logs } = launch(["start", "--skip-dashboard"], scratchFolder(), settings);
  const payments = join(DATA_DIR, "practice-payments");
  await vi.waitUntil(() => existsSync(payments) && readdirSync(payments).length >= 4, 100_000);
  child.kill("SIGKILL");
  await exited;
  expect(logs()).not.toContain("Dashboard:");
}

beforeAll(async () => {
  await killFirstStartHalfWay();
  shop = await startOn(DATA_DIR, env);
  api = await connect(shop);
  ({ orders } = await read("orders?limit=100"));
});
afterAll(() => Promise.all([shop?.stop(), mail.stop(), pudo.stop(), receiver.stop(), push.stop()]));

test("a new demo has each sample order once, some at every stage, and none in trouble", async () => {
  const kinds = (field: string) => new Set(orders.map((order) => order[field]));
  const [{ today: day }, { quotes }, { queue }] = await Promise.all(
    ["today", "quotes", "print-queue"].map(read),
  );

  expect(orders).toHaveLength(SAMPLE_ORDERS.length);
  expect(kinds("status")).toEqual(new Set(ORDER_STATUSES));
  expect([kinds("source").size, kinds("payment_method").size]).toEqual([3, 4]);
  expect(day).toMatchObject({ concerns: [], short_filament: [], failed_messages: { count: 0 } });
  expect(day.piles.map(({ count }) => count)).toEqual([1, 3, 1, 1]);
  expect(quotes.map(({ status }) => status).sort()).toEqual(["accepted", "new", "paid", "quoted"]);
  for (const { files } of quotes) expect(files[0].estimate).toMatchObject({ warnings: [] });
  const jobs = queue.groups.flatMap((group) => group.jobs);
  expect(jobs.map(({ due, expected }) => expected <= due)).toEqual([true, true, true]);
  expect(await api.sql("select from shop_order where not mirrored or not listed")).toEqual([]);
  expect(await api.sql(`select from "order" where deleted_at is null`)).toHaveLength(orders.length);
});

test("its books agree with its orders, and its invoices are numbered as they are dated", async () => {
  const books = await read(`books?${EVER}`);
  const invoices = await api.sql(
    `select serial, issued_at = (select min(receipt.at) from shop_order_receipt receipt
       join shop_order on shop_order.id = shop_order_id where reference = invoice.reference) as is_timely
     from invoice where kind = 'invoice' order by issued_at`,
  );

  const paid = SAMPLE_ORDERS.filter(({ pays }) => pays);
  expect(invoices).toEqual(paid.map((_, at) => ({ serial: at + 1, is_timely: true })));
  expect(sum(books.methods.map(({ received }) => received))).toBeCloseTo(
    sum(orders.map(({ amount_received }) => amount_received)),
  );
});

test("its reports agree with its books, and know every cost", async () => {
  const [books, report] = await Promise.all([read(`books?${EVER}`), read(`reports?${EVER}`)]);

  expect(report.totals.sales).toBe(books.totals.sales);
  expect(report.goods.missing).toEqual([]);
  expect(report.goods.profit).toBeGreaterThan(report.goods.cost);
  expect(report.months.filter(({ sales }) => sales > 0).length).toBeGreaterThanOrEqual(4);
});

test("the sample products have the stock that the catalogue lists", async () => {
  const { products } = await ok(api.store.get("/store/catalog/products?limit=100"));

  for (const { handle, stock, shelf, sizes } of SAMPLE_PRODUCTS) {
    if (sizes) continue;
    const product = products.find((one) => one.handle === handle);
    expect(product).toMatchObject(shelf ? { shelf } : { stock });
  }
});

test("nothing leaves for a sample, now or when a deadline comes, but a real buyer is told", async () => {
  const url = `${receiver.env.WEBHOOK_PRIVATE_ORIGINS}/hook`;
  await ok(api.admin.post("/admin/shop/webhooks", { url }));
  const at = (status: string) => orders.find((order) => order.status === status);
  const unpaid = orders.find((order) => order.status === "pending" && !order.paid);
  const { waybill_number } = at("couriered");
  pudo.shipments.push({ custom_tracking_reference: waybill_number, status: "delivered" });
  const { quotes } = await read("quotes?status=new");

  await ageOrder(api, unpaid, "30 days");
  for (const job of ["tend-orders", "follow-parcels"]) await runJob(api, job);
  const booking = await act(api, at("packed"), "booking", { box: "M" });
  await ok(act(api, at("finished_printing"), "status", { status: "packed" }));
  const anonymous = orders.find((order) => order.payment_method === "cash");
  await ok(build.replace(api, anonymous));
  const { quotation } = await ok(quoteFor(api, quotes[0]));
  await ok(accept(api, quotation, { customer: aCustomer({ email: quotes[0].email }) }));
  await allSent(api);

  expect([mail.received, await (await fetch(url)).json()]).toEqual([[], []]);
  expect(await api.sql("select distinct channel, state from outbox_message order by 1")).toEqual([
    { channel: "email", state: "kept" },
    { channel: "webhook", state: "kept" },
  ]);
  expect((await build.ownerView(api, unpaid)).status).toBe("cancelled");
  expect((await build.ownerView(api, at("couriered"))).status).toBe("couriered");
  expect([booking.body.message, pudo.shipments.length]).toEqual([
    expect.stringContaining("sample order"),
    1,
  ]);

  const customer = aCustomer();
  const { product } = await ok(api.store.get("/store/catalog/products/faceted-fox"));
  await placeOrder(api, { items: [singles(product)], customer });
  await allSent(api);
  expect(mail.to(customer.email)).toHaveLength(1);
  expect(await (await fetch(url)).json()).toHaveLength(1);
});

test("the owner's own device hears of a sample's trouble, as Today shows it", async () => {
  const phone = await aDevice(api, { kinds: ["trouble"] });
  const { reference } = orders.find((order) => order.status === "finished_printing");
  await api.sql(
    "update shop_order set mirrored = false, mirror_failures = 3 where reference = $1",
    [reference],
  );
  await runJob(api, "watch-trouble");

  await expect.poll(phone.notices, { timeout: 15_000 }).toMatchObject([{ tag: reference }]);
});

test("a sample is refunded on the practice page, and never at a PayFast that the demo is given", async () => {
  const sample = orders.find((order) => order.payment_method === "payfast");
  const refund = { method: "payfast", amount: 10, reason: "Scuffed" };
  await ok(act(api, sample, "refunds", { ...refund, request_id: build.unique() }));

  const payfast = await startPayfast();
  onTestFinished(payfast.stop);
  await shop.stop();
  shop = await startOn(DATA_DIR, { ...env, ...payfast.env });
  api = await connect(shop);
  const { body } = await act(api, sample, "refunds", { ...refund, request_id: build.unique() });

  expect(body.message).toContain("PayFast is never asked about a sample order.");
});

test("carrying over leaves all of it behind, and numbers start afresh", async () => {
  const live = { SHOP_MODE: "live", PUBLIC_URL: "https://shop.example", DATA_DIR: newDataDir() };
  await copyTemplate("migrated", live.DATA_DIR);

  await succeed(["carry-over", DATA_DIR], live);

  const tables = [
    "shop_order",
    "invoice",
    "quote",
    "quote_upload",
    "workshop_filament",
    "customer",
  ];
  const left = [
    ...[...tables, "reservation_item"].map((table) => `select '${table}' as what from ${table}`),
    "select id from shop_setting where id like 'sample%'",
    "select 'quotation number' from quotation_number where is_called",
  ];
  const { server, url } = await startDatabase(live.DATA_DIR);
  const { rows } = await withConnection(url, (database) =>
    database.query(left.join(" union ")),
  ).finally(() => server.stop());
  expect(rows).toEqual([]);
});
