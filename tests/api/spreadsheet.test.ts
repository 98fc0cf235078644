import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import {
  aProduct,
  aShelfProduct,
  changeProduct,
  connect,
  ok,
  placeOrder,
  singles,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { sendFiles } from "../builders/old-site.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

async function exported(...products: any[]): Promise<any[]> {
  const rows: any[] = parse((await api.admin.get("/admin/shop/spreadsheet")).text, {
    columns: true,
    bom: true,
  });
  return products.flatMap(({ title }) => rows.filter(({ Product }) => Product.includes(title)));
}

const previewOf = (file: string) =>
  ok(sendFiles(api, "/admin/shop/spreadsheet/preview", { "products.csv": file }));
const preview = (rows: any[]) => previewOf(stringify(rows, { header: true }));
const confirm = (changes: any[], request_id = unique()) =>
  ok(api.admin.post("/admin/shop/spreadsheet", { request_id, changes }));
const now = async ({ id }: any) => (await ok(api.admin.get(`/admin/shop/products/${id}`))).product;

test("an export that comes back as it was changes nothing, whatever has happened since", async () => {
  const product = await aProduct(api, {
    title: `=1+1; Môre ${unique()}`,
    stock: 5,
    bundles: [THREE_PACK],
  });
  const files = await Promise.all(
    ["comma", "semicolon"].map(
      async (style) => (await api.admin.get(`/admin/shop/spreadsheet?style=${style}`)).text,
    ),
  );
  expect(files[0]).toContain(`'${product.title}`);
  await placeOrder(api, { items: [singles(product)] });
  await changeProduct(api, product, { price: 77 });
  for (const file of files) expect(await previewOf(file)).toEqual({ changes: [], problems: [] });
});

test("prices and counts of sizes, bundles and shelves change once, and a sale since the preview is kept", async () => {
  const plain = await aProduct(api, { price: 100, stock: 5, bundles: [THREE_PACK] });
  const shelved = await aShelfProduct(api, { shelf: { Red: 2, Blue: 3 } });
  const sized = await aProduct(api, {
    sizes: [
      { title: "Small", price: 10, stock: 1 },
      { title: "Large", price: 20, stock: null },
    ],
  });
  const rows = await exported(plain, shelved, sized);
  const row = (Id: string, Colour = "") =>
    rows.find((one) => one.Id === Id && one.Colour === Colour);
  Object.assign(row(plain.variant_id), { Price: "R1 299,50", Stock: "10" });
  Object.assign(row(plain.bundles[0].variant_id), { Stock: "2" });
  Object.assign(row(shelved.variant_id, "Red"), { Stock: "7" });
  Object.assign(row(sized.sizes[0].variant_id), { Stock: "Made to order" });
  Object.assign(row(sized.sizes[1].variant_id), { Price: "25", Stock: "4" });

  const { changes, problems } = await preview(rows);
  expect([changes.length, problems, (await now(plain)).price]).toEqual([7, [], 100]);
  expect(changes[0]).toMatchObject({ title: plain.title, field: "price", from: 100, to: 1299.5 });
  await placeOrder(api, { items: [singles(plain)] });
  const id = unique();
  for (const answer of await Promise.all([confirm(changes, id), confirm(changes, id)]))
    expect(answer).toEqual({ changes, problems: [] });

  expect(await now(plain)).toMatchObject({
    price: 1299.5,
    stock: 9,
    bundles: [{ price: 270, own_stock: 2 }],
  });
  expect((await now(shelved)).shelf).toMatchObject({ Red: 7, Blue: 3 });
  expect((await now(sized)).sizes).toMatchObject([
    { title: "Small", price: 10, stock: null },
    { title: "Large", price: 25, stock: 4 },
  ]);
});

test("a row that cannot be used is named, and a price that changed since the preview stays", async () => {
  const product = await aProduct(api, { price: 100, stock: 5 });
  const [row] = await exported(product);
  const { changes, problems } = await preview([
    { ...row, Price: "1,299" },
    { ...row, Stock: "-1" },
    { ...row, Id: "" },
    { ...row, Stock: "6" },
    { ...row, Stock: "7" },
    { ...row, Price: "90" },
  ]);
  expect(problems.map(({ reason }: any) => reason)).toEqual(
    [
      "Do you mean R 1 299.00",
      'Stock "-1" is below 0',
      "nothing with this Id",
      "another stock",
    ].map((words) => expect.stringContaining(words)),
  );
  await changeProduct(api, product, { price: 110 });
  expect(await confirm(changes)).toEqual({
    changes: [],
    problems: [
      {
        row: product.title,
        reason: "Its price became R 110.00 meanwhile, so this product's prices stay.",
      },
    ],
  });
  expect(await now(product)).toMatchObject({ price: 110, stock: 5 });
});

test("a preview that is saved in two tabs moves a count once, and a renamed heading is named", async () => {
  const product = await aProduct(api, { stock: 10 });
  const [{ Price, ...row }] = await exported(product);
  const { changes, problems } = await preview([{ ...row, Stock: "20", "Price (R)": Price }]);
  expect(problems).toMatchObject([
    { reason: expect.stringContaining("No column is called Price") },
  ]);
  for (let tab = 0; tab < 2; tab++) await confirm(changes);
  expect((await now(product)).stock).toBe(20);
});

test("during a sale, the owner sees and changes the regular price", async () => {
  const product = await aProduct(api, { price: 100, bundles: [THREE_PACK] });
  const prices = [product, ...product.bundles].map(({ variant_id }) => ({
    variant_id,
    currency_code: "zar",
    amount: 50,
  }));
  const { price_list } = await ok(
    api.admin.post("/admin/price-lists", {
      title: "Sale",
      description: "Sale",
      type: "sale",
      status: "active",
      prices,
    }),
  );
  const shown = async () =>
    (await ok(api.store.get(`/store/catalog/products/${product.id}`))).product;
  await expect.poll(shown).toMatchObject({ price: 50, bundles: [{ price: 50 }] });
  expect(
    (await ok(api.admin.get("/admin/shop/counter"))).offers.find(
      ({ variant_id }: any) => variant_id === product.variant_id,
    ).price,
  ).toBe(50);

  const rows = await exported(product);
  expect(rows.map(({ Price }) => Price)).toEqual(["100.00", "270.00"]);
  await confirm((await preview([{ ...rows[0], Price: "110" }])).changes);
  await ok(api.admin.delete(`/admin/price-lists/${price_list.id}`));
  await expect.poll(shown).toMatchObject({ price: 110, bundles: [{ price: 270 }] });
});
