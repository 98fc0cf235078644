import type { Locator, Page } from "@playwright/test";
import {
  aColor,
  aPaidOrder,
  aProduct,
  aShelfProduct,
  ok,
  placeOrder,
  productView,
  shelfOf,
  singles,
  unique,
} from "../builders/index.ts";
import { expect, test } from "./fixtures/test.ts";
import { confirm, expectNoSidewaysScroll, logIn, press, section } from "./owner.ts";

const field = (within: Page | Locator, name: string) =>
  within.getByRole("textbox", { name, exact: true });
const group = (within: Page | Locator, name: string) =>
  within.getByRole("group", { name, exact: true });

test("the owner gives a product sizes, a shelf, a question and a new category, and duplicates it", async ({
  api,
  page,
}) => {
  const product = await aProduct(api, { colors: ["Red", "Blue"] });
  const category = `Gifts ${unique()}`;
  await logIn(page, api.shop, `/app/shop-products/${product.id}`);

  await press(page, "Add sizes");
  const [small, large] = [group(page, "Size 1"), group(page, "Size 2")];
  await field(small, "Size").fill("Small");
  await field(large, "Size").fill("Large");
  await field(large, "Price (R)").fill("250");
  await large.getByRole("switch", { name: "On the shelf" }).click();
  await field(large, "Red").fill("x");
  await press(page, "Add a question");
  await field(page, "Question").fill("Name");
  await press(page, "Add category");
  await field(page, "Category Name").fill(category);
  await press(page.getByRole("dialog"), "Save");
  await expect(page.getByRole("button", { name: category })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await press(page, "Save");
  await expect(large.getByRole("alert")).toContainText("whole number");
  await expectNoSidewaysScroll(page);
  await field(large, "Red").fill("4");
  await placeOrder(api, { items: [singles(product)] });
  await press(page, "Save");
  await expect(page.getByText("Product updated")).toBeVisible();

  expect(await productView(api, product)).toMatchObject({
    categories: [{ name: category }],
    questions: [{ label: "Name", kind: "text", required: true, max_length: 20 }],
    sizes: [
      { title: "Small", variant_id: product.variant_id, price: 100, stock: 9 },
      { title: "Large", price: 250, shelf: { Red: 4, Blue: 0 } },
    ],
  });

  await page.goto(`/app/shop-products/${product.id}`);
  await press(page, "Duplicate");
  await expect(field(page, "Name")).toHaveValue(`${product.title} (copy)`);
  await expect(page.getByRole("switch", { name: "Published" })).not.toBeChecked();
  await press(group(page, "Size 1"), "Remove size");
  await expect(field(page, "Price (R)")).toHaveValue("250.00");
  await press(page, "Save");
  await expect(page.getByText("Product updated")).toBeVisible();
  const { products } = await ok(api.admin.get(`/admin/shop/products?q=${product.title} copy`));
  expect(products).toMatchObject([{ sizes: [], price: 250, shelf: { Red: 0, Blue: 0 } }]);
});

test("the owner refills a low shelf from Today, counts filament, and corrects a count while one sells", async ({
  api,
  page,
}) => {
  const { name } = await aColor(api);
  const product = await aShelfProduct(api, {
    title: `0 Stand ${unique()}`,
    colors: [name],
    shelf: { [name]: 0 },
  });
  await logIn(page, api.shop, "/app/filament");
  await press(page, "Count a filament");
  await page.getByRole("combobox", { name: "Colour" }).click();
  await page.getByRole("option", { name }).click();
  await field(page, "Grams on hand").fill("100");
  await confirm(page, "Save");
  await expectNoSidewaysScroll(page);

  await page.goto("/app/today");
  await press(page, `Print 6 ${name} for stock: ${product.title}`);
  await expect(section(page, "Filament to buy")).toContainText(
    "The queue needs 240 g, and you have 100 g.",
  );
  await expectNoSidewaysScroll(page);

  await page.goto("/app/print-queue");
  const spool = section(page, `${name} PLA`);
  await expect(spool).toContainText("The queue needs 140 g more than you have.");
  await spool.getByRole("button", { name: "Add a spool" }).click();
  await expect(spool).toContainText("1.1 kg on hand");
  await press(spool, "1 printed");
  await expect(spool).toContainText("1 of 6 done");
  await press(spool, "All printed");
  await expect(page.getByText(`6 of ${product.title} are on the shelf`)).toBeVisible();

  await page.goto(`/app/shop-products?q=${encodeURIComponent(product.title)}`);
  await page.getByRole("button", { name: "6 on the shelf" }).click();
  await placeOrder(api, { items: [singles(product)] });
  await field(page, name).fill("9");
  await press(page, "Save");
  await expect(page.getByText("Counts corrected")).toBeVisible();
  expect(await shelfOf(api, product)).toEqual({ [name]: 8 });
});

test("the owner adds a colour, copies a name from the queue, and takes a personalised order", async ({
  api,
  page,
}) => {
  const color = `Silk Rainbow ${unique()}`;
  await logIn(page, api.shop, "/app/filament");
  await press(page, "Add colour");
  await field(page, "Name").fill(color);
  await page.getByRole("switch", { name: "Two tones" }).click();
  await press(page, "Save");
  await expect(section(page, "Colours").getByRole("button", { name: color })).toBeVisible();

  const questions = [
    { label: "Name", kind: "text", required: true },
    { label: "Back", kind: "text", price: 10 },
  ];
  const product = await aProduct(api, { colors: [color], questions });
  await aPaidOrder(api, {
    items: [{ ...singles(product), answers: { [product.questions[0].id]: "=Zoë  <b>" } }],
  });
  await page.goto("/app/print-queue");
  await press(section(page, `${color} PLA`), "Copy Name");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("=Zoë  <b>");

  await page.goto("/app/shop-orders/new");
  await page.getByRole("searchbox", { name: "Find a product" }).fill(product.title);
  await page.getByRole("button", { name: product.title }).click();
  await press(page, "Done");
  await expect(page.getByText('"Name" needs an answer.')).toBeVisible();
  await field(page, "Name").fill("Ben");
  await page.getByRole("textbox", { name: "Back" }).fill("082");
  await confirm(page, "Done");
  await expect(section(page, "Items")).toContainText(/Name: BenBack: 082R 110\.00 each/);
});
