import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { bookRows, payOnPracticePage, refundByHand } from "../builders/books.ts";
import {
  aColor,
  act,
  aCustomer,
  aCustomPrint,
  aPaidOrder,
  aProduct,
  aSale,
  buyerView,
  changeProduct,
  client,
  connect,
  copies,
  edit,
  jobsOf,
  mark,
  ok,
  ownerView,
  packs,
  placeOrder,
  replace,
  singles,
  THREE_PACK,
  TO_DOOR,
  unique,
} from "../builders/index.ts";
import { anOldLine, anOldOrder, anOldProduct, movedProduct, moveIn } from "../builders/old-site.ts";
import { anUpload } from "../builders/quotes.ts";
import {
  aCostedProduct,
  ALL_TIME,
  priceFilament,
  reportedProduct,
  reportOf,
} from "../builders/reports.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const setPrinterCost = (printer_cost_per_hour) =>
  ok(api.admin.post("/admin/shop/settings", { printer_cost_per_hour }));

async function figuresOf(product) {
  const { units, sales, cost, profit } = await reportedProduct(api, product);
  return [units, sales, cost, profit];
}

test("a product's row follows each payment, failed print, edit, refund and replacement at once", async () => {
  const product = await aCostedProduct(api, { other_cost: "R1,50", bundles: [THREE_PACK] });
  const order = await placeOrder(api, {
    items: [singles(product), packs(product)],
    delivery: TO_DOOR,
  });
  expect(await reportedProduct(api, product)).toBeUndefined();

  await ok(act(api, order, "paid", { paid: true }));
  expect(await figuresOf(product)).toEqual([4, 370, 110, 260]);

  await ok(
    mark(
      api,
      (await jobsOf(api, order)).find(({ units }) => units === 3),
      "failed",
    ),
  );
  expect(await figuresOf(product)).toEqual([4, 370, 136, 234]);

  await ok(edit(api, order, ([single]) => [single]));
  await refundByHand(api, order, 270);
  expect(await figuresOf(product)).toEqual([1, 100, 53.5, 46.5]);

  await ok(act(api, order, "status", { status: "received" }));
  await ok(replace(api, await ownerView(api, order)));
  expect(await reportedProduct(api, product)).toMatchObject({
    ...{ units: 1, sales: 100, cost: 81, profit: 19 },
    known: { costs: { filament: 40, printer_time: 12, failed_prints: 26, other: 3 } },
  });
});

test("a sale keeps its rates, and its row outlives the product's name and the product", async () => {
  const product = await aCostedProduct(api);
  const first = await aPaidOrder(api, { items: [singles(product)] });

  await priceFilament(api, product.colors[0], 800);
  await setPrinterCost("10,00");
  onTestFinished(() => setPrinterCost(3));
  const title = `Renamed ${unique()}`;
  await changeProduct(api, product, { title, weight: "100 g", other_cost: 5 });
  await ok(act(api, first, "status", { status: "received" }));
  expect(await figuresOf(product)).toEqual([1, 100, 26, 74]);

  await aSale(api, [singles(product)]);
  await ok(api.admin.delete(`/admin/shop/products/${product.id}`));
  expect(await reportedProduct(api, product)).toMatchObject({ title, is_deleted: true, cost: 131 });
});

test("PayFast's fee is a cost, and a size has its own other cost or else the product's", async () => {
  const sizes = [
    { title: "Small", price: 100, stock: 5 },
    { title: "Large", price: 200, stock: 5, weight: "100 g", other_cost: 7 },
  ];
  const product = await aCostedProduct(api, {
    sizes,
    price: undefined,
    stock: undefined,
    other_cost: 2,
  });
  const items = product.sizes.map((size) => singles(size));
  const order = await placeOrder(api, { items, payment_method: "payfast" });
  await payOnPracticePage(order);
  await expect.poll(async () => (await ownerView(api, order)).paid, { timeout: 10_000 }).toBe(true);

  const fee = Number((await bookRows(api, order))[0]["PayFast fees"]);
  expect(fee).toBeGreaterThan(0);
  expect((await reportedProduct(api, product)).known.costs).toEqual({
    ...{ filament: 60, printer_time: 12, failed_prints: 0 },
    ...{ other: 9, payfast_fees: fee },
  });
});

test("an unknown cost is null and names what is missing, and stays so once that is set", async () => {
  const { name } = await aColor(api);
  const product = await aProduct(api, { colors: [name] });
  await aSale(api, [singles(product)]);
  await priceFilament(api, name, 400);
  await changeProduct(api, product, { weight: "50 g", print_minutes: 120 });
  await aSale(api, [singles(product)]);

  expect(await reportedProduct(api, product)).toMatchObject({
    ...{ units: 2, sales: 200, cost: null, profit: null },
    known: { units: 1, sales: 100, cost: 26, profit: 74 },
    missing: ["weight", "minutes", "filament"],
    unpriced_filament: [`${name} PLA`],
  });
});

test("an imported sale is shown as such, with no cost", async () => {
  const old = anOldProduct();
  await moveIn(api, { products: [old], orders: [anOldOrder({ products: [anOldLine(old)] })] });

  expect(await reportedProduct(api, await movedProduct(api, old))).toMatchObject({
    ...{ units: 2, sales: 180, imported_sales: 180 },
    ...{ cost: null, profit: null, missing: ["imported"] },
  });
});

test("an order whose figures depend on the period is read as Books reads it", async () => {
  const product = await aCostedProduct(api);
  const order = await placeOrder(api, { items: [singles(product)] });
  const { order: paid } = await ok(act(api, order, "paid", { paid: true, amount: 50 }));
  await api.sql("update shop_order_receipt set at = '2024-05-06T10:00Z' where id = $1", [
    paid.receipts[0].id,
  ]);
  await ok(act(api, order, "status", { status: "cancelled" }));
  await ok(act(api, order, "paid", { paid: true, amount: 60, request_id: unique() }));
  await ok(act(api, order, `receipts/${paid.receipts[0].id}/void`));

  const { products } = await reportOf(api, "from=2024-05-06&to=2024-05-06");
  expect(products).toMatchObject([{ product_id: product.id, sales: 50, cost: 26 }]);
  expect(await bookRows(api, order)).toMatchObject([{ "Sales incl VAT": "0.00" }]);
  expect(await reportedProduct(api, product)).toBeUndefined();
});

test("the export keeps a title as text, names no customer's work, and adds up", async () => {
  const [product, secret] = [await aCostedProduct(api, { title: `=1+${unique()}` }), unique()];
  const print = await aCustomPrint(api, { name: `For ${secret}` });
  await aSale(api, [
    singles(product),
    copies(print),
    { title: secret, unit_price: 9, quantity: 1 },
  ]);

  const { text } = await api.admin.get(`/admin/shop/reports/export?${ALL_TIME}`);
  const rows = parse<any>(text, { columns: true, bom: true });
  const named = (name) => rows.find(({ Name }) => Name === name);
  const sales = (by) =>
    rows.reduce(
      (sum, row) => sum + (row.By === by ? Math.round(row["Sales incl VAT"] * 100) : 0),
      0,
    );

  expect(named(`'${product.title}`)).toMatchObject({ Units: "1", Cost: "26.00", Profit: "74.00" });
  expect(named("Custom prints")).toMatchObject({ Cost: "unknown", Profit: "unknown" });
  expect(text).not.toContain(secret);
  expect(["Product", "Month", "Source", "Paid by"].map(sales)).toEqual(
    Array(4).fill(sales("Total")),
  );
});

test("no cost reaches a shopper", async () => {
  const sizes = ["Small", "Large"].map((title) => ({
    title,
    price: 9,
    stock: 5,
    other_cost: 7531.97,
  }));
  const product = await aCostedProduct(api, {
    sizes,
    price: undefined,
    stock: undefined,
    other_cost: 7531.97,
  });
  const order = await aPaidOrder(api, { items: [singles(product)] });
  const open = client(api.shop);

  const replies = await Promise.all([
    api.store.get(`/store/catalog/products/${product.id}`),
    api.store.get(`/store/products/${product.id}`),
    ...[`/products/${product.handle}`, "/merchant-feed.xml", "/shop.json"].map((at) =>
      open.get(at),
    ),
  ]);
  const seen = [...replies.map(({ text }) => text), JSON.stringify(await buyerView(api, order))];

  expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(200));
  expect(JSON.stringify(product)).toContain("7531.97");
  for (const text of seen) expect(text).not.toMatch(/7531\.97|other_cost|printer_cost/);
});

test("an absurd weight does not stop a sale", async () => {
  const product = await aCostedProduct(api, {
    weight: "99999 kg",
    other_cost: 100_000,
    stock: 500,
  });
  await aSale(api, [singles(product, 500)]);
  expect((await reportedProduct(api, product)).profit).toBeLessThan(-20_000_000);
});

test("the products' period may be left open at either end", async () => {
  const product = await aCostedProduct(api);
  await aSale(api, [singles(product)]);
  const isListed = async (query) =>
    (await api.admin.get(`/admin/shop/reports/products?${query}`)).text.includes(product.id);

  const listed = await Promise.all(["", "from=2020-01-01", "to=2020-01-01"].map(isListed));
  expect(listed).toEqual([true, true, false]);
});

test("erasing a buyer leaves their uploaded part in its row", async () => {
  const customer = aCustomer({ phone: undefined });
  const item = { upload_id: (await anUpload(api)).id, quantity: 1, unit_price: 333 };
  const { reference } = await aSale(api, [item], { customer });
  await ok(api.admin.post("/admin/shop/erasures", { email: customer.email }));

  // Other tests' work shares that row of the report.
  const rows = await api.sql(
    "select goods, sales from report_goods join shop_order on shop_order.id = shop_order_id where reference = $1",
    [reference],
  );
  expect(rows).toEqual([{ goods: "upload", sales: 33300 }]);
});

test("a period that ends before it starts is refused", async () => {
  const { status, body } = await api.admin.get(
    "/admin/shop/reports/products?from=2026-02-01&to=2026-01-01",
  );
  expect([status, body.issues[0].path]).toEqual([400, "to"]);
});
