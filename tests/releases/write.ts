// Fills a small live shop, and keeps its backup, what a later release must find in it, and its API.
import { hash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { anInvoicedOrder } from "../builders/books.ts";
import { aCustomPrint, copies } from "../builders/custom-prints.ts";
import { aGalleryModel } from "../builders/gallery.ts";
import { aPicture } from "../builders/pictures.ts";
import * as build from "../builders/index.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";
import { aBankAccount } from "../builders/settings.ts";
import { newDataDir, startOn, succeed } from "../launcher/commands.ts";
import { openTestRun } from "../shop/test-run.ts";
import { copyTemplate } from "../shop/templates.ts";
import { ordersUnderWay } from "./orders-under-way.ts";

const { act, aProduct, connect, ok, packs, placeOrder, singles, THREE_PACK, TO_DOOR } = build;

const owner = { email: "owner@example.org", password: "known to every release" };

/** Only what time does not change: no order is left to expire or to be closed. */
async function fill(api: build.Api) {
  const settings = {
    name: "Example Prints",
    bank_account: aBankAccount(),
    vat_number: "4123456789",
  };
  await ok(api.admin.post("/admin/shop/settings", { ...settings, password: owner.password }));
  const { category } = await ok(api.admin.post("/admin/shop/categories", { name: "Vases" }));
  const picture = await aPicture(api, 60);
  const product = await aProduct(api, {
    title: "Môre vase",
    images: [{ url: picture }],
    category_ids: [category.id],
    bundles: [THREE_PACK],
  });
  const print = await aCustomPrint(api, { name: "Bracket" });
  const model = await aGalleryModel(api, { title: "Calibration cat", image_url: picture });
  const upload = await anUpload(api);
  const quote = await aQuote(api, { message: "Two, please.", uploads: [{ id: upload.id }] });

  const items = [packs(product, 1, { Red: 2, Blue: 1 }), copies(print)];
  const paid = await anInvoicedOrder(api, { items, delivery: TO_DOOR });
  await ok(act(api, paid, "status", { status: "started_printing" }));
  const cancelled = await placeOrder(api, { items: [singles(product)] });
  await ok(act(api, cancelled, "status", { status: "cancelled" }));

  const answers = {
    ...(await ordersUnderWay(api)),
    "/admin/shop/settings": { settings },
    [`/store/catalog/products/${product.handle}`]: {
      product: {
        title: "Môre vase",
        stock: 7,
        bundles: [THREE_PACK],
        categories: [{ name: "Vases" }],
      },
    },
    [`/store/tracking/${paid.reference}?key=${paid.key}`]: {
      tracking: {
        status: "started_printing",
        paid: true,
        total: paid.total,
        items: [
          { total: 270, colors: { Red: 2, Blue: 1 } },
          { title: "Bracket", total: 250 },
        ],
      },
    },
    [`/admin/shop/orders/${paid.reference}`]: { order: { amount_received: paid.total } },
    [`/admin/shop/orders/${paid.reference}/invoices`]: {
      invoices: [{ number: paid.invoice.number, title: "Tax invoice", total: paid.total }],
    },
    [`/admin/shop/orders/${cancelled.reference}`]: { order: { status: "cancelled" } },
    [`/store/custom-prints/${print.id}?key=${print.key}`]: { custom_print: { price: 250 } },
    "/store/gallery": { models: [{ id: model.id, title: "Calibration cat" }] },
    [`/admin/shop/quotes/${quote.id}`]: {
      quote: { message: "Two, please.", files: [{ name: "cube.stl" }] },
    },
  };
  const files: Record<string, string> = {};
  for (const path of [new URL(picture).pathname, `/admin/shop/uploads/${upload.id}/file`]) {
    const answer = await fetch(api.shop.url + path, { headers: api.admin.headers });
    if (!answer.ok) throw new Error(`${path} gives ${answer.status}.`);
    files[path] = hash("sha256", Buffer.from(await answer.arrayBuffer()));
  }
  const [{ count }] = await api.sql("select count(*)::int from invoice where kind = 'invoice'");
  return { owner, answers, files, invoice: paid.invoice.url, invoices_issued: count };
}

const [version] = process.argv.slice(2);
if (!version) throw new Error("Name the release: node tests/releases/write.ts <version or commit>");
const stem = join(import.meta.dirname, version);
if (existsSync(`${stem}.tar.gz`)) throw new Error(`Release ${version} has its data already.`);

const closeRun = await openTestRun(["domain", "demo", "backend", "storefront"]);
const dataDir = newDataDir();
await copyTemplate("migrated", dataDir);
const shop = await startOn(dataDir, {
  SHOP_MODE: "live",
  PUBLIC_URL: "https://shop.example",
  OWNER_EMAIL: owner.email,
  OWNER_PASSWORD: owner.password,
});
try {
  const contents = await fill(await connect(shop));
  writeFileSync(`${stem}.openapi.json`, await (await fetch(`${shop.url}/openapi.json`)).text());
  await succeed(["backup", `${stem}.tar.gz`], shop.env);
  writeFileSync(`${stem}.json`, `${JSON.stringify(contents, null, 2)}\n`);
} finally {
  await shop.stop();
  await closeRun();
}
