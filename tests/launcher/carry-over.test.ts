import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as build from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { aBankAccount } from "../builders/settings.ts";
import { failFileWrites } from "../faults/faults.ts";
import { startShop } from "../shop/index.ts";
import { copyTemplate } from "../shop/templates.ts";
import { command, newDataDir, startOn, succeed } from "./commands.ts";

const { aProduct, client, connect, ok, packs, placeOrder, THREE_PACK } = build;

const PUBLIC_URL = "https://shop.example";
const LIVE = { SHOP_MODE: "live", PUBLIC_URL, DATA_DIR: newDataDir() };

const demoShop = await startShop();
const demo = await connect(demoShop);
let liveShop: Awaited<ReturnType<typeof startOn>>;
let live: build.Api;
let made: any;
let report: string;

const bytesAt = async (url: string) =>
  Buffer.from(await (await fetch(url.replace(PUBLIC_URL, liveShop.url))).arrayBuffer());

beforeAll(async () => {
  const { categories } = await ok(demo.admin.get("/admin/shop/categories"));
  const vases = { name: "Vases", image_url: await aPicture(demo, 630) };
  const { category } = await ok(demo.admin.post("/admin/shop/categories", vases));
  const google = { google_category: "602" };
  await ok(demo.admin.post(`/admin/shop/categories/${category.id}/google-category`, google));
  await ok(demo.admin.post("/admin/shop/estimator", { setup_fee: 31 }));
  made = await aProduct(demo, {
    title: "Môre vase",
    description: "Watertight.",
    starred: true,
    print_minutes: 95,
    features: ["Spiral"],
    images: [{ url: await aPicture(demo, 640) }, { url: await aPicture(demo, 650) }],
    category_ids: [category.id, categories.find(({ name }) => name === "Phone Stand").id],
    bundles: [{ ...THREE_PACK, stock: 2 }],
  });
  await aProduct(demo, { title: "Unfinished", published: false, stock: null, lead_days: 4 });
  await ok(demo.admin.delete(`/admin/shop/products/${(await aProduct(demo)).id}`));
  await placeOrder(demo, { items: [packs(made)] });
  // As the form does it: the samples that it shows are saved too.
  const { settings } = await ok(demo.admin.get("/admin/shop/settings"));
  const own = { name: "Vaal Prints", email: "vaal@example.org", locker_to_door_price: 123 };
  await ok(demo.admin.post("/admin/shop/settings", { ...settings, ...own }));
  await ok(
    demo.admin.post("/admin/shop/website", {
      hero_title: "Made in Parys",
      logo: await aPicture(demo),
    }),
  );

  await copyTemplate("migrated", LIVE.DATA_DIR);
  report = await succeed(["carry-over", demoShop.dataDir], LIVE);
  liveShop = await startOn(LIVE.DATA_DIR, LIVE);
  live = await connect(liveShop);
});
afterAll(() => Promise.all([demoShop.stop(), liveShop?.stop()]));

test("the owner's products arrive whole, with the stock that practice orders held", async () => {
  const { products } = await ok(live.admin.get("/admin/shop/products"));
  const { id, variant_id, updated_at, images, categories, bundles, ...fields } = made;

  expect(products).toMatchObject([
    {
      ...fields,
      stock: 10,
      bundles: [{ ...THREE_PACK, own_stock: 2 }],
      categories: [{ name: "Phone Stand", image_url: null }, { name: "Vases" }],
    },
    { title: "Unfinished", published: false, stock: null, lead_days: 4 },
  ]);
  const picturesOf = (product: any) =>
    Promise.all(
      [...product.images.map(({ url }) => url), product.categories[1].image_url].map(bytesAt),
    );
  expect(await picturesOf(products[0])).toEqual(await picturesOf(made));
});

test("so do the settings, but no sample and no practice order", async () => {
  expect((await ok(live.admin.get("/admin/shop/settings"))).settings).toMatchObject({
    name: "Vaal Prints",
    email: "vaal@example.org",
    locker_to_door_price: 123,
    phone: null,
    whatsapp: null,
    bank_account: null,
  });
  expect((await ok(live.admin.get("/admin/shop/estimator"))).estimator.setup_fee).toBe(31);
  expect((await client(liveShop).get("/merchant-feed.xml")).text).toContain("category>602<");
  expect(report).toContain("The demo had no bank details of yours");
  expect((await ok(live.admin.get("/admin/shop/categories"))).categories).toHaveLength(2);
  expect(readdirSync(join(LIVE.DATA_DIR, "uploads/public"))).toHaveLength(4);
  const { website } = live.info;
  expect([
    website.hero_title,
    (await client(liveShop).get(new URL(website.logo).pathname)).status,
  ]).toEqual(["Made in Parys", 200]);
  expect(await live.sql("select from shop_order")).toEqual([]);
});

test("behind HTTPS the login's cookie is Secure, and a plain page is told why it cannot log in", async () => {
  const from = (origin: string) =>
    client(liveShop, { ...live.admin.headers, origin }).post("/auth/session");

  expect((await from(PUBLIC_URL)).headers.get("set-cookie")).toContain("; Secure");
  expect(await from(liveShop.url)).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining(`Open ${PUBLIC_URL}/app`) },
  });
  for (const path of ["/", "/app", "/shop.json"]) {
    const { headers } = await client(liveShop).get(path);
    expect(headers.get("strict-transport-security")).toBe("max-age=31536000");
  }
});

test("a demo whose pictures cannot be read stops it, with the disk's own reason", () =>
  failFileWrites(demo, async () => {
    expect(await command(["carry-over", demoShop.dataDir], LIVE)).toMatchObject({
      code: 1,
      output: expect.stringContaining("ENOTDIR"),
    });
  }));

test("what was carried over can be bought, after which nothing more is carried", async () => {
  const bank_account = aBankAccount();
  const { password } = liveShop.owner;
  await ok(live.admin.post("/admin/shop/settings", { bank_account, password }));
  const { product } = await ok(live.store.get(`/store/catalog/products/${made.handle}`));

  expect(await placeOrder(live, { items: [packs(product)] })).toMatchObject({ total: 270 });
  expect((await command(["carry-over", demoShop.dataDir], LIVE)).output).toContain(
    "has taken orders",
  );
});

test("it goes only from a demo to a live shop", async () => {
  const refusal = async (from: string, env: Record<string, string>) =>
    (await command(["carry-over", from], env)).output;

  expect(await refusal(demoShop.dataDir, {})).toContain("SHOP_MODE=live and a new DATA_DIR");
  expect(await refusal(LIVE.DATA_DIR, LIVE)).toContain("holds no demo shop");
});
