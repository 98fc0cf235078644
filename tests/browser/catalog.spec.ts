import { aProduct, ok } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const cards = (page) => page.getByRole("main").getByRole("listitem").getByRole("heading");

test("search and category live in the URL, forgive a typo, and come back with Back", async ({
  page,
  api,
}) => {
  await aProduct(api, {
    title: "Crème Brûlée Torchholder",
    price: 100,
    colors: ["Red"],
    bundles: [{ title: "Trio", price: 250, unit_count: 3 }],
  });
  const search = page.getByRole("searchbox");
  await visit(page, "/products");
  await page.getByRole("button", { name: "Proceed to Checkout" }).click();
  await expect(
    page.getByText("Please add products to your cart before checking out."),
  ).toBeVisible();

  await search.pressSequentially("CREME torchhlder");
  await expect(cards(page).first()).toHaveText("Crème Brûlée Torchholder");
  await expect(page).toHaveURL("/products?q=CREME+torchhlder");
  await expect(search).toBeFocused();
  await expect(page.getByText("Get 3 for R 250.00 - 17% OFF").first()).toBeVisible();
  await page.getByRole("button", { name: "Add to Cart" }).first().click();
  await expect(page.getByRole("region", { name: "Your Cart" })).toContainText("Total: R 100.00");

  const tabs = page.getByRole("navigation", { name: "Categories" });
  await tabs.getByRole("link", { name: "Phone Stand" }).click();
  await expect(tabs.locator("[aria-current]")).toHaveText("Phone Stand");
  await expect(page.getByText("No products found matching your search.")).toBeVisible();
  await page.goBack();
  await expect(cards(page).first()).toHaveText("Crème Brûlée Torchholder");
  await page.goBack();
  await expect(page).toHaveURL("/products");
  await expect(search).toHaveValue("");

  await visit(page, "/category/phone-stand");
  await expect(page.getByRole("link", { name: "Cart (1)" })).toBeVisible();
  await search.fill("torchholder");
  await expect(page.getByText("No products found matching your search.")).toBeVisible();
});

test("a long list pages without repeating a product", async ({ page, api }) => {
  for (let { count } = await ok(api.store.get("/store/catalog/products")); count <= 24; count++)
    await aProduct(api);
  const links = () =>
    page.locator("main li > a:has(h3)").evaluateAll((all) => all.map((link) => link.href));

  await visit(page, "/products");
  const first = await links();
  expect(first).toHaveLength(24);
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(page.getByText(/Page 2 of/)).toBeVisible();
  expect((await links()).filter((link) => first.includes(link))).toEqual([]);
  await page.getByRole("link", { name: "Previous", exact: true }).click();
  await expect.poll(links).toEqual(first);
});

test("a bundle needs a colour for each unit, and lives in the URL", async ({
  page,
  api,
  productPage,
}) => {
  const product = await aProduct(api, {
    price: 100,
    stock: 7,
    colors: ["Red", "Blue"],
    bundles: [{ title: "3-pack", price: 250, unit_count: 3 }],
  });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await visit(page, `/products/${product.id}`);

  await productPage.choose({ bundle: "3-pack", colors: ["Blue"] });
  await expect(page.getByRole("radio", { checked: true })).toHaveAccessibleName(
    "3-pack 16.7% OFF 3 units · R 83.33 each R 250.00",
  );
  await expectSoundPage(page);
  await productPage.addButton.click();
  await expect(page.getByText("Please select colors for all 3 units in 3-pack.")).toBeVisible();
  await button("Make the rest the same").click();
  await expect(button("Red")).toBeDisabled();
  await button("3 Blue: remove one").click();
  await productPage.choose({ quantity: 5 });
  await button("Red").click();
  await productPage.addButton.click();
  await expect(page.getByText(`2 × ${product.title} (3-pack), 1 Red + 2 Blue`)).toBeVisible();
  await expect(page.getByText("0 of 3 chosen")).toBeVisible();

  await button("Dismiss").click();
  await button("Copy Link").click();
  await expect(button("Copied!")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `/products/${product.handle}?variant=${product.bundles[0].variant_id}`,
  );
  await page.reload();
  await expect(page.getByRole("radio", { name: "3-pack" })).toBeChecked();
  // Back before the script has run makes React render afresh, and log that the HTML did not match.
  await expect(productPage.addButton).toBeEnabled();
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Single" })).toBeChecked();

  await page.getByRole("tab", { name: "Details" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tabpanel", { name: "Shipping" })).toContainText("R 60.00");
});

test("a sold-out product shows its price but cannot be added; a made-to-order one stops at ten", async ({
  page,
  api,
  productPage,
}) => {
  await visit(page, `/products/${(await aProduct(api, { price: 75, stock: 0 })).handle}`);
  await expect(page.getByRole("button", { name: "Out of Stock" })).toBeDisabled();
  await expect(page.getByText("R 75.00")).toBeVisible();

  await productPage.addToCart(await aProduct(api, { stock: null, lead_days: 5 }), { quantity: 11 });
  await expect(page.getByText("Lead time: 5 business days")).toBeVisible();
  await expect(page.getByRole("link", { name: "Cart, 10 items" })).toBeVisible();
});

test("a product's name stays text in the page, its JSON-LD and its meta tags", async ({
  page,
  api,
  productPage,
}) => {
  const title = '</script><b>"Môre" & Sê</b>';
  await productPage.addToCart(
    await aProduct(api, { title, description: `${title}\r\n<!--<script>` }),
  );

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(page.locator("b")).toHaveCount(0);
  expect(await page.title()).toContain(title);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", title);
  expect(await page.locator('meta[name="description"]').getAttribute("content")).toContain(title);
  const data = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(data.map((text) => JSON.parse(text))).toContainEqual(
    expect.objectContaining({ name: title }),
  );
});

test("an outage while browsing is an error with a way back, never an empty shop", async ({
  page,
  faults,
}) => {
  faults.allow(/503|The shop is away/);
  const outage = () =>
    page.route("**/store/catalog/**", (route) =>
      route.fulfill({ status: 503, json: { message: "The shop is away." } }),
    );
  await visit(page, "/category/phone-stand");
  const title = await cards(page).first().innerText();

  await outage();
  await cards(page).first().click();
  await expect(page.getByText("Failed to load product. Please try again later.")).toBeVisible();
  await expectSoundPage(page);
  await page.getByRole("link", { name: "Return to Products" }).click();
  await expect(page.getByText("Unexpected Application Error!")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText("The shop is away.");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("searchbox").fill(title);
  await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
});
