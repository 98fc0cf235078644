import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { parseFeed } from "../builders/feed.ts";
import { aGalleryModel, aModelNumber } from "../builders/gallery.ts";
import { aProduct, connect } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { FAULTY } from "../stand-ins/model-platforms.ts";
import { logIn } from "./owner.ts";

test.use({
  viewport: { width: 390, height: 844 },
  permissions: ["clipboard-read", "clipboard-write"],
});

test("the owner imports, stars and deletes a model, and is warned of its licence", async ({
  page,
}) => {
  const api = await connect(await sharedShop());
  const number = aModelNumber();
  const title = `Example Vase ${number}`;
  const row = page.getByRole("row").filter({ hasText: title });
  const form = page.getByRole("dialog");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  async function importFrom(link: string) {
    await press("Import from URL");
    await page.getByLabel("Model URL").fill(link);
    await press("Import");
  }
  await logIn(page, api.shop, "/admin/featured");

  await importFrom(`thingiverse.com/thing:${FAULTY.challenged}`);
  await expect(form).toContainText("a check for robots");
  await expect(form.getByLabel("Link")).toHaveValue("https://www.thingiverse.com/thing:403");
  await press("Save");
  await expect(form.getByText("Required")).toHaveCount(3);
  await press("Cancel");

  await importFrom(`https://www.printables.com/model/${number}-vase`);
  await expect(form.getByLabel("Title")).toHaveValue(title);
  await expect(form).toContainText('"CC-BY-NC" does not allow selling prints');
  await press("Save");
  await expect(row).toContainText("CC-BY-NC: ask before selling");

  await importFrom(`printables.com/model/${number}`);
  await expect(form).toContainText("Already in the gallery");
  await form.getByLabel("Licence").fill("CC-BY");
  await form.getByLabel("Likes").fill("1.2k");
  await press("Save");
  await expect(row).not.toContainText("ask before selling");
  await expect(row).toContainText("1200");

  await press(`Star ${title}`);
  await expect(page.getByText("Model starred")).toBeVisible();
  await press(`Delete ${title}`);
  await press("Delete");
  await expect(row).toHaveCount(0);

  const addedElsewhere = await aGalleryModel(api);
  await expect(page.getByText(addedElsewhere.title)).toBeVisible();
});

test("the owner previews and downloads the feed, and goes to fix a product", async ({ page }) => {
  const api = await connect(await sharedShop());
  const product = await aProduct(api);
  await logIn(page, api.shop, "/admin/merchant-feed");

  await page.getByLabel("Phone Stand", { exact: true }).click();
  await page.getByRole("option", { name: "Mobile Phone Stands" }).click();
  await expect(page.getByText("Google category saved")).toBeVisible();
  await page.getByRole("button", { name: "Generate Feed" }).click();
  await expect(page.getByLabel("Feed preview")).toHaveValue(/google_product_category>5566</);
  await page.getByLabel("Phone Stand", { exact: true }).click();
  await page.getByRole("option", { name: "Let Google choose" }).click();

  await page.getByRole("button", { name: "Copy URL" }).click();
  await expect(page.getByText("URL copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${api.shop.url}/merchant-feed.xml`,
  );
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download XML" }).click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^merchant-feed-\d{4}-\d\d-\d\d\.xml$/);
  expect(parseFeed(await readFile(await file.path(), "utf8")).length).toBeGreaterThan(20);

  await page.getByRole("link", { name: `Fix ${product.title}` }).click();
  await expect(page).toHaveURL(new RegExp(`/app/shop-products/${product.id}`));
});
