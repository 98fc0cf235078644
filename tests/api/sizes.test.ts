import { expect, test } from "vitest";
import { parseFeed } from "../builders/feed.ts";
import {
  aCheckout,
  aPaidOrder,
  aProduct,
  aStandardCart,
  changeProduct,
  client,
  complete,
  connect,
  jobsOf,
  ok,
  packs,
  placeOrder,
  productView,
  review,
  singles,
  THREE_PACK,
  TO_DOOR,
  unique,
} from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const SMALL = { title: "Small", price: 100, stock: 10, bundles: [THREE_PACK] };
const LARGE = {
  title: "Large",
  price: 250,
  stock: 3,
  weight: "300 g",
  print_minutes: 400,
  model_url: "https://example.com/large.3mf",
};

const aVase = (fields = {}) =>
  aProduct(api, {
    price: undefined,
    stock: undefined,
    weight: "50 g",
    print_minutes: 60,
    sizes: [SMALL, LARGE],
    ...fields,
  });
const stocks = async (product) => (await productView(api, product)).sizes.map(({ stock }) => stock);

test("each size has its own price, stock, weight, time and model, by either cart route", async () => {
  const vase = await aVase();
  const [small, large] = vase.sizes;
  expect(vase).toMatchObject({
    price: 100,
    stock: 10,
    variant_id: small.variant_id,
    bundles: small.bundles,
  });

  const order = await aPaidOrder(api, { items: [packs(small), singles(large, 2)] });
  await ok(complete(api, await aStandardCart(api, [singles(large)])));

  expect(order.total).toBe(770);
  expect(await jobsOf(api, order)).toMatchObject([
    { title: `${vase.title} (Small, 3-Pack)`, units: 3, grams: 50, minutes: 60, files: [] },
    {
      title: `${vase.title} (Large)`,
      units: 2,
      grams: 300,
      minutes: 400,
      files: [{ url: LARGE.model_url }],
    },
  ]);
  expect(await stocks(vase)).toEqual([7, 0]);
  expect((await review(api, [singles(large)])).body.message).toContain(
    `${vase.title} (Large) is out of stock`,
  );
  expect((await api.store.get(`/store/catalog/products/${vase.id}`)).text).not.toContain(
    "large.3mf",
  );
});

test("a size's own dimensions decide whether it fits the courier's box", async () => {
  const { sizes } = await aVase({
    dimensions: "8 x 8 x 8 cm",
    sizes: [SMALL, { ...LARGE, dimensions: "80 x 80 x 80 cm" }],
  });
  const statuses = await Promise.all(
    sizes.map(async (size) => (await review(api, [singles(size)], { delivery: TO_DOOR })).status),
  );
  expect(statuses).toEqual([200, 400]);
});

test("a plain product keeps its ids when it gets sizes, and the feed has them as one group", async () => {
  const plain = await aProduct(api, {
    bundles: [THREE_PACK],
    images: [{ url: await aPicture(api) }],
  });
  const itemsOf = async () =>
    parseFeed((await client(api.shop).get("/merchant-feed.xml")).text).filter(({ link }) =>
      link[0].includes(plain.handle),
    );
  const before = await itemsOf();

  const sized = await changeProduct(api, plain, { sizes: [{ title: "Small" }, LARGE] });

  const after = await itemsOf();
  expect(before.map((item) => item.item_group_id)).toEqual([undefined, undefined]);
  expect(after.map(({ id }) => id[0])).toEqual([
    ...before.map(({ id }) => id[0]),
    sized.sizes[1].variant_id,
  ]);
  expect(
    after.map(({ item_group_id, size, price }) => [item_group_id, size, price].flat()),
  ).toEqual([
    [plain.id, "Small", "100.00 ZAR"],
    [plain.id, "Small, 3-Pack", "270.00 ZAR"],
    [plain.id, "Large", "250.00 ZAR"],
  ]);
  const html = await (await fetch(after[2].link[0])).text();
  const [markup, group] = [...html.matchAll(/ld\+json"[^>]*>(.*?)<\/script>/gs)].flatMap(
    ([, json]) => JSON.parse(json),
  );
  expect(markup).toMatchObject({
    sku: after[2].id[0],
    size: "Large",
    inProductGroupWithID: plain.id,
    offers: { price: "250.00" },
  });
  expect(group).toMatchObject({
    "@type": "ProductGroup",
    productGroupID: plain.id,
    hasVariant: [{ size: "Small" }, { size: "Large" }],
  });
});

test("sizes can be sent back as shown, put in another order, and taken away", async () => {
  const vase = await aVase({
    sizes: [{ ...SMALL, bundles: [{ ...THREE_PACK, stock: 2 }] }, LARGE],
  });
  const [small, large] = vase.sizes;
  expect((await changeProduct(api, vase, vase)).sizes).toEqual(vase.sizes);

  const swapped = await changeProduct(api, vase, {
    sizes: [large, small].map(({ variant_id }) => ({ variant_id })),
  });
  expect(swapped).toMatchObject({ price: 250, bundles: [], sizes: [large, small] });
  await placeOrder(api, { items: [singles(small)] });

  const only = await changeProduct(api, vase, { sizes: [] });
  expect(only).toMatchObject({
    variant_id: large.variant_id,
    sizes: [],
    weight: "300 g",
    print_minutes: 400,
  });
  expect((await review(api, [packs(small)])).body.code).toBe("unavailable");
});

test.each([
  [[SMALL, { ...LARGE, title: "small" }], "sizes.1.title"],
  [[SMALL, { title: "Large", stock: 1 }], "sizes.1.price"],
  [[SMALL, { title: "Large", price: 1 }], "sizes.1.stock"],
  [[SMALL, { ...LARGE, variant_id: "variant_other" }], "sizes.1.variant_id"],
])("a bad size is named (%#)", async (sizes, path) => {
  const reply = await api.admin.post("/admin/shop/products", { title: `Vase ${unique()}`, sizes });
  expect([reply.status, reply.body.issues[0].path]).toEqual([400, path]);
});

test("a picture can belong to a colour, and a line in that colour shows it", async () => {
  const [main, blue] = [await aPicture(api), await aPicture(api)];
  const product = await aProduct(api, { images: [{ url: main }, { url: blue, color: "blue" }] });

  const { items } = await aCheckout(api, [singles(product, 1, "Red"), singles(product, 1, "Blue")]);

  expect(product.images).toEqual([{ url: main }, { url: blue, color: "Blue" }]);
  expect(items.map(({ image_url }) => image_url)).toEqual([main, blue]);
});

test("a duplicate is one draft with all but the stock, and takes its address from its new name", async () => {
  const questions = [{ label: "Name", kind: "text", max_length: 9, price: 5 }];
  const vase = await aVase({
    questions,
    sizes: [SMALL, { ...LARGE, shelf: { Red: 4 } }],
    starred: true,
  });
  const duplicate = () =>
    ok(api.admin.post(`/admin/shop/products/${vase.id}/duplicate`, { request_id: vase.id }));

  const [{ product: copy }, { product: same }] = await Promise.all([duplicate(), duplicate()]);

  expect(same.id).toBe(copy.id);
  expect(copy).toMatchObject({
    ...{
      title: `${vase.title} (copy)`,
      published: false,
      starred: false,
      colors: vase.colors,
      questions,
    },
    sizes: [
      { ...SMALL, stock: 0 },
      { title: "Large", price: 250, weight: "300 g", shelf: { Red: 0 } },
    ],
  });
  expect(await productView(api, vase)).toEqual(vase);
  const word = unique();
  expect((await changeProduct(api, copy, { title: `Pot ${word}` })).handle).toBe(`pot-${word}`);
});

test("a size that was added in another tab outlasts this tab's list", async () => {
  const vase = await aVase();
  const shown = vase.sizes.map(({ variant_id }) => ({ variant_id }));
  await changeProduct(api, vase, { sizes: [...shown, { title: "Huge", price: 400, stock: 9 }] });

  await changeProduct(api, vase, {
    sizes: shown.slice(0, 1),
    sizes_were: shown.map((size) => size.variant_id),
  });

  expect(await stocks(vase)).toEqual([10, 9]);
});
