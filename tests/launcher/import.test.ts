import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { connect } from "../builders/index.ts";
import {
  anOldOrder,
  anOldProduct,
  asFiles,
  importReport,
  movedOrder,
  movedProduct,
  startImport,
} from "../builders/old-site.ts";
import { startShop } from "../shop/index.ts";
import { scratchFolder } from "../shop/launch.ts";
import { command } from "./commands.ts";

const shop = await startShop();
afterAll(() => shop.stop());

test("an import that kill -9 cuts short is finished by the next start, and doubles nothing", async () => {
  const products = Array.from({ length: 12 }, () => anOldProduct({ name: "Cut short" }));
  const orders = Array.from({ length: 30 }, () => anOldOrder());
  let api = await connect(shop);
  const id = await startImport(api, asFiles({ products, orders }));
  for (const table of ["products", "orders"]) {
    const made = "select from imported_record where starts_with(id, $1)";
    await expect
      .poll(async () => (await api.sql(made, [table])).length, { interval: 20, timeout: 60_000 })
      .toBeGreaterThan(1);
    await shop.kill();
    await shop.restart();
    api = await connect(shop);
  }

  expect(await importReport(api, id)).toMatchObject({ state: "done", rejected: [] });
  for (const product of products)
    expect(await movedProduct(api, product)).toMatchObject({ price: 100, stock: 5 });
  expect(
    await api.sql("select from product where title = 'Cut short' and deleted_at is null"),
  ).toHaveLength(12);
  expect(await api.sql('select from "order" where deleted_at is null')).toHaveLength(30);
  expect(await api.sql("select from shop_order where placement = 'placed' and paid")).toHaveLength(
    30,
  );
});

test("lbl-shop import brings in a folder beside the running shop, and prints the report", async () => {
  const folder = scratchFolder();
  const [product, order] = [anOldProduct(), anOldOrder()];
  for (const [name, text] of Object.entries(
    asFiles({ products: [product], orders: [order, anOldOrder({ total: "lots" })] }),
  ))
    writeFileSync(join(folder, name), text);
  const env = { DATA_DIR: shop.dataDir };

  const { code, output } = await command(["import", folder], env);
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(/Products: 1 new\n {2}Orders: 1 new, 1 left behind.*total "lots"/s),
  ]);
  const api = await connect(shop);
  expect([(await movedProduct(api, product)).title, (await movedOrder(api, order)).total]).toEqual([
    product.name,
    240,
  ]);
  expect(await command(["import", join(folder, "none")], env)).toMatchObject({
    code: 1,
    output: expect.stringContaining("is not a folder"),
  });
});
