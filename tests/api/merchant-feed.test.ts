import { expect, test } from "vitest";
import { parseFeed } from "../builders/feed.ts";
import { aPicture } from "../builders/pictures.ts";
import {
  aCheckout,
  aCustomPrint,
  aProduct,
  changeProduct,
  client,
  connect,
  ok,
  placeOrder,
  singles,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const images = [{ url: await aPicture(api) }];

const fetchFeed = () => client(shop).get("/merchant-feed.xml");
const items = async () => parseFeed((await fetchFeed()).text);
const itemOf = async ({ variant_id }) => (await items()).find(({ id }) => id[0] === variant_id)!;
const report = async () => (await ok(api.admin.get("/admin/shop/feed"))).feed;

async function landingPage(link: string) {
  const html = await (await fetch(link)).text();
  const scripts = html.matchAll(/<script type="application\/ld\+json"[^>]*>(.*?)<\/script>/gs);
  const markup = [...scripts].flatMap(([, json]) => JSON.parse(json));
  const shownPrice = /<\/h1>.*?R\s([\d\s]+\.\d\d)/s.exec(html)![1].replace(/\s/g, "");
  return { product: markup.find((data) => data["@type"] === "Product"), shownPrice };
}

test("an item has the fields that Google asks for, and a bundle is an item of its own", async () => {
  const extra = [{ url: await aPicture(api) }, { url: await aPicture(api) }];
  const product = await aProduct(api, {
    price: 1234.5,
    description: "A stand.",
    weight: "0,12 kg",
    images: [...images, ...extra],
    bundles: [THREE_PACK],
  });
  const [pack] = product.bundles;
  const link = `${shop.url}/products/${product.handle}`;

  expect((await fetchFeed()).headers.get("content-type")).toBe("application/xml; charset=utf-8");
  expect(await itemOf(product)).toEqual({
    id: [product.variant_id],
    title: [product.title],
    description: ["A stand."],
    link: [link],
    image_link: [images[0].url],
    additional_image_link: extra.map(({ url }) => url),
    availability: ["in_stock"],
    price: ["1234.50 ZAR"],
    condition: ["new"],
    brand: [api.info.name],
    identifier_exists: ["no"],
    product_type: ["3D Printing & Rapid Prototyping > 3D Printed Products"],
    color: ["Red"],
    material: ["PLA Plastic"],
    age_group: ["adult"],
    gender: ["unisex"],
    shipping_weight: ["120 g"],
    "shipping.country": ["ZA"],
    "shipping.service": ["Locker to Door"],
    "shipping.price": ["0.00 ZAR"],
  });
  const door = api.info.delivery_methods.find(({ id }) => id === "locker-to-door");
  expect(await itemOf(pack)).toMatchObject({
    title: [`${product.title} (3-Pack)`],
    link: [`${link}?variant=${pack.variant_id}`],
    price: ["270.00 ZAR"],
    shipping_weight: ["360 g"],
    "shipping.price": [`${door.price.toFixed(2)} ZAR`],
  });
});

test("a strict parser reads back markup, accents and emoji, without control characters", async () => {
  const title = `Môre & Sê <3 ]]> 🐉 ${unique()}`;
  const description = "&nbsp;60 °C\u000b]]>\u0001<b>\uffff🦊\n<![CDATA[ é";
  const product = await aProduct(api, { images, title: `${title}\u0007`, description });

  expect(await itemOf(product)).toMatchObject({
    title: [title],
    description: ["&nbsp;60 °C ]]> <b> 🦊\n<![CDATA[ é"],
  });
});

test("ids and titles stay within Google's limits, and ids survive a rename", async () => {
  const title = `${unique()} ${"a".repeat(141)}`;
  const product = await aProduct(api, { images, title, bundles: [THREE_PACK] });
  const ids = async () => (await items()).map(({ id }) => id[0]);
  const before = await ids();
  expect((await itemOf(product.bundles[0])).title[0]).toHaveLength(150);

  await changeProduct(api, product, { title: "Renamed", handle: `renamed-${unique()}` });

  expect((await itemOf(product)).title).toEqual(["Renamed"]);
  expect(await ids()).toEqual(before);
  expect(new Set(before).size).toBe(before.length);
  expect(before.filter((id) => id.length > 50)).toEqual([]);
});

test("every item's link shows its price and availability without JavaScript", async () => {
  await aProduct(api, { images, stock: 2, bundles: [THREE_PACK] });
  const all = await items();
  expect(all.length).toBeGreaterThan(20);

  for (const { id, link, price, availability } of all) {
    const { product, shownPrice } = await landingPage(link[0]);
    const stock = availability[0] === "in_stock" ? "InStock" : "OutOfStock";
    expect(`${shownPrice} ZAR`, link[0]).toBe(price[0]);
    expect(product, link[0]).toMatchObject({
      sku: id[0],
      offers: { price: shownPrice, url: link[0], availability: `https://schema.org/${stock}` },
    });
  }
});

test("a new price, a sale and a pause show at once, as checkout has them", async () => {
  const product = await aProduct(api, { images, stock: 3, bundles: [THREE_PACK] });
  await changeProduct(api, product, { price: 115 });
  expect((await itemOf(product)).price).toEqual(["115.00 ZAR"]);
  expect((await aCheckout(api, [singles(product)])).item_total).toBe(115);

  await placeOrder(api, { items: [singles(product)] });
  expect((await itemOf(product)).availability).toEqual(["in_stock"]);
  expect((await itemOf(product.bundles[0])).availability).toEqual(["out_of_stock"]);

  await ok(api.admin.post("/admin/shop/settings", { pause_message: "Back in May." }));
  try {
    expect((await itemOf(product)).availability).toEqual(["out_of_stock"]);
  } finally {
    await ok(api.admin.post("/admin/shop/settings", { pause_message: null }));
  }
});

test("a product made to order is in stock, with its lead time", async () => {
  const product = await aProduct(api, { images, stock: null, lead_days: 4 });

  expect(await itemOf(product)).toMatchObject({
    availability: ["in_stock"],
    max_handling_time: ["4"],
  });
});

test("drafts, deleted products and custom prints are absent", async () => {
  const word = unique();
  await aProduct(api, { images, title: `Draft ${word}`, published: false });
  await aCustomPrint(api, { name: `Private ${word}`, image_url: images[0].url });
  const deleted = await aProduct(api, { images, title: `Deleted ${word}` });
  await ok(api.admin.delete(`/admin/shop/products/${deleted.id}`));

  expect((await fetchFeed()).text).not.toMatch(new RegExp(`${word}|custom.print`, "i"));
});

test("a category's Google category goes on its products, and outlives a new picture", async () => {
  const name = `Vases ${unique()}`;
  const { category } = await ok(api.admin.post("/admin/shop/categories", { name }));
  const path = `/admin/shop/categories/${category.id}`;
  const product = await aProduct(api, { images, category_ids: [category.id] });
  const choose = (google_category) =>
    api.admin.post(`${path}/google-category`, { google_category });

  await ok(choose("602"));
  await ok(api.admin.post(path, { image_url: images[0].url }));
  expect(await itemOf(product)).toMatchObject({
    google_product_category: ["602"],
    product_type: [`3D Printing & Rapid Prototyping > ${name}`],
  });
  expect((await choose("3D Printing & Rapid Prototyping")).status).toBe(400);

  const metadata = { google_category: 696, image_url: new URL(images[0].url).pathname };
  await ok(api.admin.post(`/admin/product-categories/${category.id}`, { metadata }));
  await expect.poll(() => itemOf(product)).toMatchObject({ google_product_category: ["696"] });

  await ok(choose(null));
  expect(await itemOf(product)).not.toHaveProperty("google_product_category");
  expect((await ok(api.admin.post(path, {}))).category.image_url).toBe(images[0].url);
  await ok(api.admin.delete(path));
});

test("the owner is told what Google would refuse, and what is sure to be is left out", async () => {
  const before = await report();
  const bare = await aProduct(api, { stock: 0 });
  const doubtful = await aProduct(api, {
    title: `BIG SALE ${unique().toUpperCase()}`,
    description: "See www.example.com",
    images: [{ url: await aPicture(api, 499) }],
  });
  const sound = await aProduct(api, { images });

  const after = await report();
  const faultsOf = ({ id }) => after.problems.find((problem) => problem.id === id)?.faults;
  expect(faultsOf(bare)).toEqual([{ reason: expect.stringContaining("picture"), left_out: true }]);
  expect(faultsOf(doubtful)).toEqual(
    ["under 500", "capitals", "a link"].map((words) => ({
      reason: expect.stringContaining(words),
      left_out: false,
    })),
  );
  expect(faultsOf(sound)).toBeUndefined();
  expect(await itemOf(bare)).toBeUndefined();
  expect(after).toMatchObject({
    products: before.products + 3,
    in_stock: before.in_stock + 2,
    out_of_stock: before.out_of_stock + 1,
    items: (await items()).length,
  });
});

test("a failure is a 5xx, never a short feed", async () => {
  await api.sql("alter table product_category rename column metadata to out_of_reach");
  try {
    const { status, text } = await fetchFeed();
    expect([status, text.includes("<rss")]).toEqual([500, false]);
  } finally {
    await api.sql("alter table product_category rename column out_of_reach to metadata");
  }
});
