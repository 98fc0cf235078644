import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { anInvoicedOrder, downloadPdf, pdfText } from "../builders/books.ts";
import {
  act,
  type Api,
  connect,
  edit,
  jobsOf,
  medusaOrder,
  ok,
  place,
  runJob,
  singles,
  stockOf,
} from "../builders/index.ts";
import { reportOf, salesBesideBooks } from "../builders/reports.ts";
import { newDataDir, startOn, succeed } from "./commands.ts";

const RELEASES = join(import.meta.dirname, "../releases");
const versions = readdirSync(RELEASES).flatMap((name) => /^(.+)\.tar\.gz$/.exec(name)?.[1] ?? []);

test("each release's data is still kept", () => {
  expect(versions).toEqual(expect.arrayContaining(["0.1.0", "d7efe17"]));
});

/** The orders that d7efe17 left under way: see tests/releases/orders-under-way.ts. */
async function carryOn(api: Api, { answers }) {
  const orders = Object.values<any>(answers).flatMap(({ order }) => order ?? []);
  const [halfPrinted, partPaid, discounted, , , quoted] = orders;
  const progress = async (order) =>
    (await jobsOf(api, order))
      .map(({ color, done, units }) => `${color} ${done} of ${units}`)
      .sort();

  expect(await progress(halfPrinted)).toEqual(["Black 1 of 2", "Blue 0 of 1", "Red 0 of 2"]);
  expect(await jobsOf(api, quoted)).toMatchObject([{ units: 20, material: "PETG", color: "Red" }]);
  await runJob(api, "issue-invoices");
  for (const { reference } of orders) {
    const path = `/admin/shop/orders/${reference}/invoices`;
    if (answers[path]) expect(await ok(api.admin.get(path))).toMatchObject(answers[path]);
  }

  const product = { id: partPaid.items[0].product_id };
  const stock = await stockOf(api, product);
  const { order } = await ok(
    edit(api, discounted, ([singles, pack]) => [singles, { ...pack, quantity: 2 }]),
  );
  expect(order).toMatchObject({ item_total: 740, discount_total: 74, shipping_total: 0 });
  expect((await medusaOrder(api, order)).total).toBe(666);
  await ok(act(api, partPaid, "status", { status: "cancelled" }));
  expect(await stockOf(api, product)).toBe(stock - 3 + 5);

  const [{ cart_id, reference }] = await api.sql(
    "select * from shop_order where placement = 'reviewed'",
  );
  const placed = await ok(place(api, { cart_id, total: 470 }));
  expect(placed.order.reference).toBe(reference);
}

test.each(versions)(
  "what release %s wrote is all there, and the shop trades on",
  async (version) => {
    const kept = JSON.parse(readFileSync(join(RELEASES, `${version}.json`), "utf8"));
    const DATA_DIR = newDataDir();
    await succeed(["restore", join(RELEASES, `${version}.tar.gz`)], { DATA_DIR });
    const { email: OWNER_EMAIL, password: OWNER_PASSWORD } = kept.owner;
    const shop = await startOn(DATA_DIR, { SHOP_MODE: "live", OWNER_EMAIL, OWNER_PASSWORD });
    onTestFinished(() => shop.stop());
    const api = await connect(shop);

    for (const [path, answer] of Object.entries<object>(kept.answers)) {
      const asker = path.startsWith("/admin") ? api.admin : api.store;
      expect(await ok(asker.get(path)), path).toMatchObject(answer);
    }
    const { reported, booked } = await salesBesideBooks(api);
    expect(reported).toEqual(booked);
    expect((await reportOf(api)).goods).toMatchObject({ cost: null, missing: ["unrecorded"] });
    for (const [url, digest] of Object.entries(kept.files)) {
      const answer = await fetch(shop.url + url, { headers: api.admin.headers });
      expect(hash("sha256", Buffer.from(await answer.arrayBuffer())), url).toBe(digest);
    }
    expect(await pdfText(await downloadPdf(api, { url: kept.invoice }))).toContain("Môre vase");

    if (version === "d7efe17") await carryOn(api, kept);

    const { products } = await ok(api.store.get("/store/catalog/products"));
    const { invoice } = await anInvoicedOrder(api, { items: [singles(products[0])] });
    expect(Number(invoice.number.split("-")[1])).toBe((kept.invoices_issued ?? 1) + 1);
  },
);
