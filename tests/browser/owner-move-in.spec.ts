import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { connect } from "../builders/index.ts";
import {
  anOldOrder,
  anOldProduct,
  asFiles,
  type Files,
  movedProduct,
} from "../builders/old-site.ts";
import { sharedShop } from "../shop/index.ts";
import { logIn } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

async function choose(page: Page, name: string, files: Files) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name }).click();
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
}

test("the owner checks an export, moves in, and then changes a price in the spreadsheet", async ({
  page,
}) => {
  const api = await connect(await sharedShop());
  const product = anOldProduct();
  await logIn(page, api.shop, "/app/move-in");

  await choose(
    page,
    "Choose the files",
    asFiles({
      orders: [anOldOrder({ status: "completed" })],
      products: [product, anOldProduct({ price: "free" })],
    }),
  );
  const plan = page.getByRole("region", { name: "What will come" });
  await expect(plan).toContainText("1 new, 1 left behind");
  await expect(plan.getByRole("list", { name: "Will stay behind" })).toContainText('price "free"');
  expect((await api.store.get(`/store/catalog/products/${product.id}`)).status).toBe(404);
  await page.getByRole("button", { name: "Move in now" }).click();
  await expect(page.getByRole("region", { name: /^Moved in/ })).toContainText(
    "0 as live work, and 1 closed",
  );

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  const sheet = readFileSync(await (await download).path(), "utf8");
  await choose(page, "Choose the changed file", {
    "products.csv": sheet.replace(`${product.name},,,100.00`, `${product.name},,,120`),
  });
  await expect(page.getByRole("list", { name: "Changes" })).toHaveText(
    `${product.name}R 100.00 → R 120.00`,
  );
  await page.getByRole("button", { name: "Save 1 change" }).click();
  await expect(page.getByText("1 change saved")).toBeVisible();
  expect((await movedProduct(api, product)).price).toBe(120);

  await page.goto(`${api.shop.url}/products/${product.id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(product.name);
});
