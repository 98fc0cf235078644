import { basename } from "node:path";
import Medusa from "@medusajs/js-sdk";
import { beforeAll, describe, expect, test } from "vitest";
import { anExport, exportLinks } from "../builders/exports.ts";
import {
  aCustomPrint,
  type Api,
  aProduct,
  client,
  connect,
  ok,
  placeOrder,
  runJob,
  singles,
  unique,
} from "../builders/index.ts";
import { aQuote } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

let api: Api;
beforeAll(async () => {
  api = await connect(await sharedShop());
});

const anOrderExport = () => anExport(api, "orders", "id=none");

describe("Medusa's exports", () => {
  test("the link gives the file to the owner and to no one else", async () => {
    const order = await placeOrder(api);
    const [{ id, email }] = await api.sql(
      `select o.id, o.email from "order" o join shop_order on medusa_order_id = o.id
       where reference = $1`,
      [order.reference],
    );
    const link = await anExport(api, "orders", `id=${id}`);

    const { text, headers } = await api.admin.get(link);
    expect(text).toContain(email);
    expect(headers.get("content-disposition")).toMatch(
      /^attachment; filename=\d+-order-exports\.csv$/,
    );
    expect((await client(api.shop).get(link)).status).toBe(401);
  });

  test("the custom prints' carrier is left out", async () => {
    await aCustomPrint(api);
    const { id } = await aProduct(api);
    const link = await anExport(api, "products", `id[]=${id}&id[]=prod_custom_print`);

    const { text } = await api.admin.get(link);
    expect(text).toContain(id);
    expect(text).not.toContain("prod_custom_print");
  });

  test("one is kept for a day", async () => {
    const [old, recent] = [await anOrderExport(), await anOrderExport()];
    await api.sql(
      "update notification set created_at = now() - interval '25 hours' where strpos(data::text, $1) > 0",
      [basename(old)],
    );

    await runJob(api, "clear-uploads");

    expect((await api.admin.get(old)).body.message).toContain("no longer kept");
    expect(await exportLinks(api)).not.toContain(old);
    expect((await api.admin.get(recent)).status).toBe(200);
  });

  test("erasing a customer erases them all", async () => {
    const link = await anOrderExport();

    await ok(api.admin.post("/admin/shop/erasures", { email: (await aQuote(api)).email }));

    expect((await api.admin.get(link)).status).toBe(404);
  });
});

test("a product from Medusa's CSV import can be bought", async () => {
  const handle = `imported-${unique()}`.toLowerCase();
  const columns = {
    "Product Handle": handle,
    "Product Title": "Imported hook",
    "Product Status": "published",
    "Variant Title": "Single",
    "Variant Manage Inventory": "false",
    "Variant Option 1 Name": "Size",
    "Variant Option 1 Value": "Small",
    "Variant Price ZAR": "45",
  };
  const csv = [Object.keys(columns), Object.values(columns)].join("\n");
  const { admin } = new Medusa({ baseUrl: api.shop.url, globalHeaders: api.admin.headers });
  const listed = () => api.store.get(`/store/catalog/products/${handle}`);

  const file = new File([csv], "products.csv", { type: "text/csv" });
  await admin.product.confirmImport((await admin.product.createImport({ file })).transaction_id);

  await expect.poll(async () => (await listed()).status, { timeout: 30_000 }).toBe(200);
  const { product } = await ok(listed());
  expect(await placeOrder(api, { items: [singles(product, 2)] })).toMatchObject({ total: 90 });
});
