import {
  aCustomPrint,
  aPaidOrder,
  aProduct,
  copies,
  ok,
  ownerView,
  packs,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { logIn, press } from "./owner.ts";

test("the owner adds a custom print, and its customer buys it through the link", async ({
  page,
  api,
  checkout,
}) => {
  const name = `Drone arm ${unique()}`;
  await logIn(page, api.shop, "/admin/custom-prints");
  await press(page, "Add Custom Print");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Price (R)").fill("149,50");
  await page.getByLabel("Customer Email").fill("pilot@example.com");
  await press(page, "Save");
  await expect(page.getByText("Custom print added")).toBeVisible();
  await expect(page.getByRole("row", { name })).toContainText("Private");
  await press(page, `Copy link to ${name}`);
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const id = Number(/custom-print\/(\d+)/.exec(link)[1]);

  const response = await visit(page, link);
  expect(response.headers()).toMatchObject({
    "cache-control": "no-store",
    "x-robots-tag": "noindex",
  });
  expect(await response.text()).not.toContain("pilot@");
  await expect(page.getByText("prepared for a specific customer")).toBeVisible();
  await expectSoundPage(page);
  await page.getByRole("button", { name: /Increase/ }).click();
  await page.getByRole("button", { name: /Add to Cart.*299\.00/ }).click();

  await ok(api.admin.post(`/admin/shop/custom-prints/${id}`, { price: 160 }));
  await visit(page, "/cart");
  await expect(page.getByText(`The price of ${name} changed`)).toBeVisible();
  const reference = await checkout.review();
  await expect(page.getByText("Expected to be ready to collect")).toBeVisible();
  await checkout.placeForTransfer();
  expect((await ownerView(api, { reference })).total).toBe(320);

  await page.goto(`/admin/orders/${reference}`);
  await page.getByRole("link", { name: `Custom print ${id}` }).click();
  await press(page, `Delete ${name}`);
  await press(page.getByRole("alertdialog"), "Delete");
  await expect(page.getByText("Custom print deleted")).toBeVisible();
  expect((await page.request.get(link)).status()).toBe(404);
});

test("the owner prints an order colour by colour, and a double tap counts once", async ({
  page,
  api,
}) => {
  const materials = `BLEND ${unique().toUpperCase()}`;
  const product = await aProduct(api, { materials, weight: "40 g", bundles: [THREE_PACK] });
  const print = await aCustomPrint(api, { material: materials, color: "Red", grams: 25 });
  const order = await aPaidOrder(api, {
    items: [packs(product, 1, { Red: 2, Blue: 1 }), copies(print)],
  });
  const spool = (color) => page.getByRole("region", { name: `${color} ${materials}` });
  const job = (color, title) => spool(color).getByRole("listitem").filter({ hasText: title });
  async function tap(row, button, count) {
    await press(row, button);
    await expect(row.getByRole("status")).toHaveText(count);
  }

  await logIn(page, api.shop);
  await page
    .getByRole("region", { name: "To print" })
    .getByRole("link", { name: "Print queue" })
    .click();
  await expect(spool("Red")).toContainText("3 to print · 105 g");
  await job("Red", product.title).getByRole("button", { name: "1 printed" }).dblclick();
  await expect(job("Red", product.title).getByRole("status")).toHaveText("1 of 2 done");
  await tap(job("Red", product.title), "1 on the shelf", "2 of 2 done");
  await tap(job("Red", print.name), "1 printed", "1 of 1 done");
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
    0,
  );

  await press(job("Blue", product.title), "1 printed");
  await expect(page.getByText(`${order.reference} is ready to pack`)).toBeVisible();
  await expect(spool("Red")).toBeHidden();
  expect((await ownerView(api, order)).status).toBe("finished_printing");

  await page.goto(`/admin/orders/${order.reference}`);
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Packing slip" }).click();
  await expect((await opened).getByRole("row", { name: "In all 4" })).toBeVisible();
});
