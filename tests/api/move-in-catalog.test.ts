import { describe, expect, test } from "vitest";
import { parseFeed } from "../builders/feed.ts";
import {
  aCustomPrint,
  aProduct,
  changeProduct,
  connect,
  ok,
  placeOrder,
  singles,
  unique,
} from "../builders/index.ts";
import {
  anOldId,
  anOldProduct,
  importFiles,
  movedProduct,
  moveIn,
  sendFiles,
} from "../builders/old-site.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const picture = (name = unique()) => `${shop.env.PICTURE_PRIVATE_ORIGINS}/picture.png?${name}`;
const MISSING = `${shop.env.PICTURE_PRIVATE_ORIGINS}/missing.jpg`;

async function movedTo(path: string) {
  const reply = await fetch(shop.url + path, { redirect: "manual" });
  return [reply.status, reply.headers.get("location")];
}

const aBundle = (product: { id: number }, fields = {}) => ({
  id: anOldId(),
  product_id: product.id,
  title: "Pair",
  main_price: "180.00",
  unit_count: 2,
  stock: null,
  ...fields,
});

describe("the catalogue", () => {
  test("comes with every field, after a dry run that says the same and changes nothing", async () => {
    const [color, gifts, first] = [`Glow ${unique()}`, `Gifts ${unique()}`, picture()];
    const category = { id: anOldId(), name: `Desk & ${unique()}`, image_url: picture() };
    const old = anOldProduct({
      ...{
        stock: null,
        starred: true,
        category: ` ${gifts}`,
        color: "grey",
        colorOptions: ["GREY", color, "Gray"],
      },
      ...{
        features: ["Sturdy", 'Fits 6" phones'],
        dimensions: "4 x 4 x 2 cm",
        weight: "20 g",
        materials: "PETG",
      },
      ...{ image1_url: first, image2_url: MISSING, image1: first, image2: picture() },
    });
    const tables = {
      product_variants: [aBundle(old, { stock: 3 })],
      product_categories: [{ product_id: old.id, category_id: category.id }],
      products: [old],
      categories: [category],
    };
    const dry = await moveIn(api, tables, true);
    expect((await api.store.get(`/store/catalog/products/${old.id}`)).status).toBe(404);
    expect((await api.admin.get("/admin/shop/colors")).text).not.toContain(color);
    expect((await api.store.get("/store/catalog/categories")).text).not.toContain(gifts);

    const run = await moveIn(api, tables);
    expect(run.counts).toEqual(dry.counts);
    expect([dry.pictures, run.pictures, run.rejected]).toEqual([4, 3, []]);
    expect(run.adjusted.map(({ reason }: any) => reason)).toEqual([
      expect.stringContaining(`${MISSING} is missing`),
      expect.stringContaining(`${color} is added to the palette`),
      `Its category "${gifts}" is added.`,
    ]);
    const product = await movedProduct(api, old);
    expect(product).toMatchObject({
      ...{ title: old.name, description: "A hook.", price: 100, stock: null, starred: true },
      ...{ colors: ["Gray", color], default_color: "Gray", features: ["Sturdy", 'Fits 6" phones'] },
      ...{ dimensions: "4 x 4 x 2 cm", weight: "20 g", materials: "PETG" },
      bundles: [{ title: "Pair", price: 180, unit_count: 2, own_stock: 3 }],
      categories: [
        { name: category.name, image_url: expect.stringContaining("/media/") },
        { name: gifts },
      ],
    });
    expect(product.images).toHaveLength(2);

    const feed = parseFeed((await api.store.get("/merchant-feed.xml")).text);
    expect(
      feed.filter(({ title }) => title[0].startsWith(old.name)).map(({ id }) => id[0]),
    ).toEqual([String(old.id), product.bundles[0].variant_id]);
    expect(await movedTo(`/products/${old.id}`)).toEqual([301, `/products/${product.handle}`]);
    const slug = encodeURIComponent(category.name.toLowerCase().replaceAll(" ", "-"));
    expect(await movedTo(`/category/${slug}`)).toEqual([
      301,
      `/category/${product.categories[0].handle}`,
    ]);
    const { product: copy } = await ok(
      api.admin.post(`/admin/shop/products/${product.id}/duplicate`),
    );
    expect(copy.old_id).toBeUndefined();

    const again = await moveIn(api, tables);
    expect(Object.values(again.counts)).toEqual(Array(4).fill({ unchanged: 1 }));
    expect(await movedProduct(api, old)).toEqual(product);
  });

  test("may come a table at a time, in any order", async () => {
    const category = { id: anOldId(), name: `Garden ${unique()}`, image_url: picture() };
    const old = anOldProduct({ category: category.name.toUpperCase() });
    const other = anOldProduct();
    const early = await moveIn(api, {
      product_variants: [aBundle(old)],
      product_categories: [{ product_id: other.id, category_id: category.id }],
    });
    expect(early.rejected).toMatchObject([
      { table: "product_categories" },
      { table: "product_variants", reason: expect.stringContaining(`no product ${old.id}`) },
    ]);
    expect((await moveIn(api, { products: [old, other] })).rejected).toEqual([]);
    await moveIn(api, { categories: [category] });

    const categories = [{ name: category.name, image_url: expect.stringContaining("/media/") }];
    expect(await movedProduct(api, old)).toMatchObject({
      categories,
      bundles: [{ title: "Pair" }],
    });
    expect(await movedProduct(api, other)).toMatchObject({ categories });
  });

  test("takes from a newer export only what has not been changed here", async () => {
    const [edited, sold, deleted] = [anOldProduct(), anOldProduct(), anOldProduct()];
    const bundles = [aBundle(edited), aBundle(edited, { title: "Trio", unit_count: 3 })];
    await moveIn(api, { products: [edited, sold, deleted], product_variants: bundles });
    await changeProduct(api, await movedProduct(api, edited), { price: 120 });
    await placeOrder(api, { items: [singles(await movedProduct(api, sold))] });
    await ok(api.admin.delete(`/admin/shop/products/${(await movedProduct(api, deleted)).id}`));

    const newer = { price: 150, stock: 9, description: "Stronger now." };
    const run = await moveIn(api, {
      products: [...[edited, sold, deleted].map((old) => ({ ...old, ...newer })), anOldProduct()],
      product_variants: [{ ...bundles[0], main_price: 170 }, bundles[1]],
    });
    expect(run.counts).toEqual({
      products: { added: 1, updated: 2, unchanged: 1 },
      product_variants: { updated: 1, unchanged: 1 },
    });
    expect(await movedProduct(api, edited)).toMatchObject({
      ...newer,
      price: 120,
      bundles: [{ price: 170 }, { price: 180 }],
    });
    expect(await movedProduct(api, sold)).toMatchObject({ ...newer, stock: 4 });
    expect((await api.store.get(`/store/catalog/products/${deleted.id}`)).status).toBe(404);
    expect(run.adjusted.map(({ reason }: any) => reason).sort()).toEqual([
      "It was deleted here, and stays deleted.",
      "This shop keeps its own price.",
      "This shop keeps its own stock.",
    ]);
  });
});

test("an export without a column leaves that field alone, and a name does not take an old link", async () => {
  const { description, colorOptions, color, ...fewer } = anOldProduct();
  await moveIn(api, {
    products: [
      anOldProduct({ id: fewer.id - 1, name: String(fewer.id) }),
      { ...fewer, description, colorOptions, color },
    ],
  });
  await moveIn(api, { products: [fewer] });
  expect(await movedProduct(api, fewer)).toMatchObject({
    title: fewer.name,
    description,
    colors: ["Red", "Blue"],
  });
});

test("a gallery model comes without the picture that is missing", async () => {
  const item = {
    id: unique(),
    title: `Snake ${unique()}`,
    author: "Zoë",
    image_url: MISSING,
    item_url: `https://prints.example.com/model/${anOldId()}`,
    likes: 4,
    downloads: null,
    starred: true,
  };
  await moveIn(api, { thingiverse_items: [item] });
  const { models } = await ok(api.store.get("/store/gallery"));
  const model = models.find(({ title }: any) => title === item.title);
  expect(model).toMatchObject({
    designer: "Zoë",
    image_url: "",
    platform: "printables",
    likes: 4,
    downloads: 0,
    starred: true,
  });
  expect((await api.store.get("/featured")).text).toContain(item.title);
  await ok(api.admin.delete(`/admin/shop/gallery/${model.id}`));
});

test("custom prints keep their numbers, and a private one opens by its number for 90 days", async () => {
  const own = await aCustomPrint(api);
  const print = {
    id: own.id + 50,
    name: "Gate cover",
    price: "150.50",
    customer_email: "A@Example.com ",
    is_private: true,
    created_at: "2025-10-20 07:47:23+00",
  };
  const run = await moveIn(api, { custom_prints: [print, { ...print, id: own.id }] });
  expect(run.rejected).toMatchObject([
    { table: "custom_prints", reason: `This shop has used the number ${own.id} already.` },
  ]);
  expect((await ok(api.admin.get(`/admin/shop/custom-prints/${own.id}`))).custom_print.name).toBe(
    own.name,
  );
  expect(
    (await ok(api.admin.get(`/admin/shop/custom-prints/${print.id}`))).custom_print,
  ).toMatchObject({ customer_email: "a@example.com", created_at: "2025-10-20T07:47:23.000Z" });
  expect((await aCustomPrint(api)).id).toBe(print.id + 1);
  expect(
    (await placeOrder(api, { items: [{ custom_print_id: print.id, quantity: 1 }] })).total,
  ).toBe(150.5);

  const opensAfter = async (days: number) => {
    await api.sql(
      "update custom_print set open_until = open_until - $2 * interval '1 day' where number = $1",
      [print.id, days],
    );
    return (await api.store.get(`/store/custom-prints/${print.id}`)).status;
  };
  expect([await opensAfter(89), await opensAfter(2)]).toEqual([200, 404]);
});

test("earlier addresses lead on after any rename, until something else has them", async () => {
  const { category } = await ok(api.admin.post("/admin/shop/categories", { name: unique() }));
  const product = await aProduct(api);
  const [second, third, name] = [unique(), unique(), unique()];
  await changeProduct(api, product, { handle: second });
  await ok(api.admin.post(`/admin/products/${product.id}`, { handle: third }));
  await ok(api.admin.post(`/admin/shop/categories/${category.id}`, { name }));

  await expect.poll(() => movedTo(`/products/${second}`)).toEqual([301, `/products/${third}`]);
  expect(await movedTo(`/products/${product.handle}?variant=${product.variant_id}`)).toEqual([
    301,
    `/products/${third}?variant=${product.variant_id}`,
  ]);
  expect(await movedTo(`/category/${category.handle}`)).toEqual([301, `/category/${name}`]);
  expect(await movedTo(`/products/${product.id}`)).toEqual([200, null]);
  await aProduct(api, { handle: second });
  await expect.poll(() => movedTo(`/products/${second}`)).toEqual([200, null]);
});

describe("files", () => {
  test("a row or a file that cannot be read is named, and the rest come in", async () => {
    const [good, bad] = [anOldId(), anOldId()];
    const csv = `Products\r\n\r\nID;Name;Price;Stock\r\n${good};Môre Mug;"R1 299,50";2\r\n;;;\r\n${bad};Vase;free;1\r\n`;
    const run = await importFiles(api, {
      "a.csv": Buffer.from(csv, "latin1"),
      "notes.csv": "a,b\n1,2",
    });
    expect(run.rejected).toEqual([
      {
        table: "notes.csv",
        row: "",
        reason: expect.stringContaining("not those of any of the old site's tables"),
      },
      {
        table: "products",
        row: "Vase (row 6 of a.csv)",
        reason: expect.stringContaining('price "free" is not a clear amount'),
      },
    ]);
    expect(await movedProduct(api, { id: good })).toMatchObject({
      title: "Môre Mug",
      price: 1299.5,
    });
  });

  test.each([
    [400, "It is empty", { "a.csv": "" }],
    [400, "damaged or cut short", { "a.json": '[{"id":1' }],
    [413, "20 MB", { "a.csv": "x".repeat(11e6), "b.csv": "x".repeat(11e6) }],
    [
      413,
      "30 files",
      Object.fromEntries(Array.from({ length: 31 }, (_, at) => [`${at}.csv`, "x"])),
    ],
    [413, "50 000 rows", { "a.csv": `product_id,category_id\n${"1,1\n".repeat(50_001)}` }],
  ])("are refused with %i: %s", async (status, words, files) => {
    const reply = await sendFiles(api, "/admin/shop/imports", files);
    expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(words)]);
  });
});
