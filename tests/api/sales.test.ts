import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { bookRows, setVatNumber } from "../builders/books.ts";
import { parseFeed } from "../builders/feed.ts";
import {
  aCheckout,
  act,
  aProduct,
  changeProduct,
  connect,
  ok,
  packs,
  place,
  placeOrder,
  singles,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { aPriceSale, productMarkup } from "../builders/selling.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const shown = async ({ id }: any) =>
  (await ok(api.store.get(`/store/catalog/products/${id}`))).product;

test("a sale starts and ends while a basket is open, and page, feed, markup and charge agree throughout", async () => {
  const product = await aProduct(api, { price: 100, images: [{ url: await aPicture(api) }] });
  const items = [singles(product)];
  async function everywhere() {
    const [{ html, markup }, feed, { price, regular_price }, checkout] = await Promise.all([
      productMarkup(api, product),
      api.store.get("/merchant-feed.xml"),
      shown(product),
      aCheckout(api, items),
    ]);
    const item = parseFeed(feed.text).find(({ id }) => id[0] === product.variant_id)!;
    const main = html.slice(html.indexOf("<h1"), html.indexOf("Add to Cart"));
    const prices = [
      price,
      Number(markup.offers.price),
      parseFloat((item.sale_price ?? item.price)[0]),
      checkout.total,
      Number(/R (\d+)\.00/.exec(main)![1]),
    ];
    const regular = [
      regular_price,
      Number(markup.offers.priceSpecification?.price),
      item.sale_price && parseFloat(item.price[0]),
      Number(/<s .*?R (\d+)\.00<\/s>/.exec(main)?.[1]),
    ];
    return { prices, regular: regular.map((one) => one || null), checkout, item };
  }
  const at = (price: number, regular: number | null) => ({
    prices: Array(5).fill(price),
    regular: Array(4).fill(regular),
  });

  const sale = await aPriceSale(api, {
    product_ids: [product.id],
    starts_at: new Date(Date.now() + 3_600_000).toISOString(),
  });
  const before = await everywhere();
  expect(before).toMatchObject(at(100, null));

  // No write comes between a change of dates and its moment. The front door keeps an answer for a second.
  async function pass(field: string, others = {}) {
    const terms = { name: "A sale", percent: 20, product_ids: [product.id], ...others };
    await ok(
      api.admin.post(`/admin/shop/sales/${sale.id}`, {
        ...terms,
        [field]: new Date(Date.now() + 700).toISOString(),
      }),
    );
    await shown(product);
    await sleep(1800);
  }
  await pass("starts_at", { ends_at: "2099-03-07" });
  const during = await everywhere();
  expect(during).toMatchObject(at(80, 100));
  expect(during.item.sale_price_effective_date[0]).toMatch(
    /^\d{4}-\d\d-\d\dT\d\d:\d\d\+0200\/2099-03-07T23:59\+0200$/,
  );
  expect((await place(api, before.checkout)).body.code).toBe("price_changed");

  await pass("ends_at");
  expect(await everywhere()).toMatchObject(at(100, null));
  expect((await place(api, during.checkout)).body.code).toBe("price_changed");
});

test("a sale covers sizes and bundles, the lowest of two wins, and no pack costs more than its singles", async () => {
  const sizes = [
    {
      title: "Small",
      price: 10.05,
      stock: 9,
      bundles: [
        { title: "Trio", price: 30.15, unit_count: 3 },
        { title: "Dear", price: 50, unit_count: 4 },
      ],
    },
    { title: "Large", price: 200, stock: 9 },
  ];
  const product = await aProduct(api, { sizes });
  await aPriceSale(api, { percent: "10%" });
  const deepest = await aPriceSale(api, { percent: 35, product_ids: [product.id] });
  await aPriceSale(api, { percent: 15, product_ids: [product.id] });
  expect((await shown(product)).sizes).toMatchObject([
    {
      price: 6.53,
      regular_price: 10.05,
      bundles: [
        { price: 19.59, regular_price: 30.15 },
        { price: 26.12, regular_price: 50 },
      ],
    },
    { price: 130, regular_price: 200 },
  ]);
  await ok(api.admin.delete(`/admin/shop/sales/${deepest.id}`));
  expect((await shown(product)).sizes[1].price).toBe(170);
  expect((await aProduct(api, { price: 50 }).then(shown)).price).toBe(45);
});

test("a sale follows a product's regular price and its categories, also in Medusa's own forms", async () => {
  const { category } = await ok(api.admin.post("/admin/shop/categories", { name: unique() }));
  const product = await aProduct(api, { price: 100 });
  await aPriceSale(api, { category_ids: [category.id] });
  const membership = `/admin/shop/categories/${category.id}/products/${product.id}`;
  expect(await shown(product)).toMatchObject({ price: 100, regular_price: null });
  await ok(api.admin.post(membership));
  expect(await shown(product)).toMatchObject({ price: 80, regular_price: 100 });

  expect(await changeProduct(api, product, { price: 200, bundles: [THREE_PACK] })).toMatchObject({
    price: 200,
    bundles: [{ price: 270 }],
  });
  expect(await shown(product)).toMatchObject({
    price: 160,
    regular_price: 200,
    bundles: [{ price: 216 }],
  });
  await ok(
    api.admin.post(`/admin/products/${product.id}/variants/${product.variant_id}`, {
      prices: [{ amount: 150, currency_code: "zar" }],
    }),
  );
  await expect.poll(() => shown(product)).toMatchObject({ price: 120, regular_price: 150 });
  await ok(api.admin.delete(membership));
  expect(await shown(product)).toMatchObject({ price: 150, regular_price: null });
});

test("a code comes off the sale price, and VAT is of what is left", async () => {
  await ok(setVatNumber(api));
  onTestFinished(() => ok(setVatNumber(api, null)));
  const product = await aProduct(api, { price: 100, bundles: [THREE_PACK] });
  await aPriceSale(api, { product_ids: [product.id] });
  const { code } = await ok(
    api.admin.post("/admin/shop/codes", {
      code: unique(),
      kind: "rand",
      value: "66,00",
      minimum: 296,
    }),
  );

  const order = await placeOrder(api, {
    items: [singles(product), packs(product, 1, { Red: 3 })],
    promo_code: code.code,
  });
  const { order: paid } = await ok(act(api, order, "paid", { paid: true }));
  expect(paid).toMatchObject({ item_total: 296, discount_total: 66, total: 230 });
  expect(await bookRows(api, order)).toMatchObject([{ "Sales incl VAT": "230.00", VAT: "30.00" }]);
});

test("dates are South African, a repeated request makes one sale, and a slip is named", async () => {
  const body = { request_id: unique(), starts_at: "2099-03-01 08:00", ends_at: "2099-03-07" };
  const [first, second] = await Promise.all([aPriceSale(api, body), aPriceSale(api, body)]);
  expect(first).toEqual(second);
  expect(first).toMatchObject({
    starts_at: "2099-03-01T06:00:00.000Z",
    ends_at: "2099-03-07T21:59:59.999Z",
    standing: "waiting",
  });

  for (const [path, fields] of [
    ["percent", { percent: 100 }],
    ["product_ids", { product_ids: [] }],
    ["category_ids.0", { category_ids: ["none"] }],
    ["ends_at", { ends_at: "2020-01-01" }],
    ["ends_at", { starts_at: "2099-02-02", ends_at: "2099-02-01" }],
    ["starts_at", { starts_at: "1/2/2099" }],
  ] as const) {
    const reply = await api.admin.post("/admin/shop/sales", {
      name: "A sale",
      percent: 20,
      ...fields,
    });
    expect([reply.status, reply.body.issues[0].path]).toEqual([400, path]);
  }
});

test("a pack keeps its price when its single's has changed since the preview", async () => {
  const product = await aProduct(api, { price: 100, bundles: [THREE_PACK] });
  const { changes } = await ok(
    api.admin.post("/admin/shop/prices/preview", {
      product_ids: [product.id],
      direction: "raise",
      percent: 10,
    }),
  );
  await changeProduct(api, product, { price: 95 });
  await ok(api.admin.post("/admin/shop/spreadsheet", { changes }));
  expect(await shown(product)).toMatchObject({ price: 95, bundles: [{ price: 270 }] });
});

test("many prices change by a percentage after a preview, and bundles follow", async () => {
  const [product, other] = [
    await aProduct(api, { price: 100, bundles: [THREE_PACK] }),
    await aProduct(api, { price: 100 }),
  ];
  const request = {
    product_ids: [product.id],
    direction: "raise",
    percent: "7,5",
    rounding: "ninety_nine",
  };
  const { changes } = await ok(api.admin.post("/admin/shop/prices/preview", request));
  expect((await shown(product)).price).toBe(100);
  for (let tab = 0; tab < 2; tab++)
    await ok(api.admin.post("/admin/shop/spreadsheet", { changes }));
  expect([await shown(product), await shown(other)]).toMatchObject([
    { price: 107.99, bundles: [{ price: 289.99 }] },
    { price: 100 },
  ]);
});
