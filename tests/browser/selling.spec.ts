import { act, aProduct, ok, placeOrder, singles, unique } from "../builders/index.ts";
import { aSquarePng } from "../builders/pictures.ts";
import { aFile } from "./fixtures/files.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { logIn } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

test("the owner starts a sale and adds a code, and a shopper finds the product and gets both", async ({
  page,
  api,
}) => {
  const [product, code] = [
    await aProduct(api, { price: 200, keywords: ["zebrafish"] }),
    `C${unique()}`.toUpperCase(),
  ];
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const drawer = page.getByRole("dialog");
  await logIn(page, api.shop, "/app/prices");
  await press("New sale");
  await drawer.getByLabel("Name").fill(product.title);
  await drawer.getByLabel("Percent off").fill("25");
  await drawer.getByRole("combobox").click();
  await page.getByRole("option", { name: "Some products" }).click();
  await drawer.getByLabel("Search products").fill(product.title);
  await press(product.title);
  await drawer.getByLabel("Ends").fill("2099-03-07T18:00");
  await press("Save");
  await expect(page.getByRole("group", { name: product.title })).toContainText(
    "25% off 1 product · until 2099-03-07 18:00",
  );
  await press("New code");
  await drawer.getByLabel("Code", { exact: true }).fill(code);
  await drawer.getByLabel("Percent off").fill("10");
  await press("Save");
  await expect(page.getByRole("group", { name: code })).toContainText("10% off · 0 uses");

  await visit(page, `/?code=${code}`);
  await expect(page.getByRole("link", { name: "Shop Our Prints" })).toBeInViewport();
  await expect(page).toHaveURL(/\/$/);
  await page.getByRole("link", { name: "Search", exact: true }).click();
  await page.getByLabel("What are you looking for?").fill("zebrafish");
  await expectSoundPage(page);
  await page
    .getByRole("list", { name: "Suggestions" })
    .getByRole("link", { name: product.title })
    .click();
  await expect(page.getByText("Sale ends 7 Mar 2099, 18:00")).toBeVisible();
  await expect(page.getByRole("button", { name: "Add to Cart" })).toBeInViewport();
  await expectSoundPage(page);
  await press("Add to Cart");
  await page.getByRole("link", { name: "View cart" }).click();
  await expect(page.getByRole("list", { name: "Items" })).toContainText(
    "R 150.00Was R 200.00 each",
  );
  await expect(page.getByText("R 135.00").first()).toBeVisible();

  await page.goto(`${api.shop.url}/app/prices`);
  await page
    .getByRole("group", { name: product.title })
    .getByRole("button", { name: "Remove" })
    .click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("group", { name: product.title })).toBeHidden();
});

test("a list is sorted and filtered through its address", async ({ page, api }) => {
  const word = `Sort${unique()}`;
  for (const [price, stock] of [
    [30, 1],
    [10, 0],
    [20, 1],
  ])
    await aProduct(api, { title: `${word} at ${price}`, price, stock });
  const titles = page.getByRole("main").getByRole("heading", { level: 3 });
  await visit(page, `/products?q=${word}`);
  await page.getByLabel("Sort by").selectOption("Lowest price");
  await expect(titles).toHaveText([/at 10/, /at 20/, /at 30/]);
  await page.getByLabel("In stock only").click();
  await expect(titles).toHaveText([/at 20/, /at 30/]);
  await page.reload();
  await expect(titles).toHaveText([/at 20/, /at 30/]);
});

test("a buyer reviews with a photo and orders again, and the owner replies", async ({
  page,
  api,
}) => {
  const product = await aProduct(api);
  const order = await placeOrder(api, { items: [singles(product, 2)] });
  await ok(act(api, order, "paid", { paid: true }));
  await ok(act(api, order, "status", { status: "received" }));
  const words = `<b>Sturdy</b> ${unique()}`;

  await visit(page, `/track/${order.reference}?key=${order.key}#reviews`);
  await page.getByRole("radio", { name: "4 stars" }).check();
  await page.getByLabel("Your words").fill(words);
  await page.getByLabel("A photo").setInputFiles(aFile("mine.png", await aSquarePng()));
  await expect(page.getByAltText("Your picture")).toBeVisible();
  await expectSoundPage(page);
  await page.getByRole("button", { name: "Post review" }).click();
  await expect(page.getByRole("button", { name: "Change my review" })).toBeVisible();
  await page.getByRole("button", { name: "Order again" }).click();
  await expect(page.getByRole("link", { name: "Cart, 2 items" })).toBeVisible();

  await logIn(page, api.shop, "/app/reviews");
  await page
    .getByRole("article")
    .filter({ hasText: words })
    .getByRole("button", { name: "Reply" })
    .click();
  await page.getByLabel("Your reply").fill("Thank you!");
  await page.getByRole("button", { name: "Save reply" }).click();
  await expect(page.getByText("You replied: Thank you!")).toBeVisible();

  await visit(page, `/products/${product.handle}`);
  const reviews = page.getByRole("region", { name: "Reviews" });
  await expect(reviews).toContainText(words);
  await expect(reviews).toContainText("Thank you!");
  await expect(reviews.getByAltText("Photo by Thandi E.")).toBeAttached();
});

test("the owner rewrites the headline, and puts it back", async ({ page, api }) => {
  const home = async () => (await api.store.get("/")).text;
  await logIn(page, api.shop, "/app/website");
  await page.getByLabel("Headline", { exact: true }).fill("Printed in the Free State,");
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(home).toContain("Printed in the Free State,");
  await expect(page.getByText("Unsaved changes")).toBeHidden();
  await page.getByRole("button", { name: "Put back: Headline" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(home).toContain("Your ideas, made");
  expect((await ok(api.admin.get("/admin/shop/website"))).website).toEqual({});
});
