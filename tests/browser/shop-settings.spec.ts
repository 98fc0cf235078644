import { aProduct, ok } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const change = (api, settings) => ok(api.admin.post("/admin/shop/settings", settings));

test.afterEach(({ api }) =>
  change(api, { colors_out: [], pause_message: null, returns_policy: null }),
);

test("a colour that runs out is shown but cannot be chosen, and leaves the basket", async ({
  page,
  api,
  productPage,
}) => {
  await productPage.addToCart(
    await aProduct(api, { colors: ["Red", "Blue"], default_color: "Red" }),
  );
  await change(api, { colors_out: ["Red"] });

  await page.reload();
  await expect(page.getByRole("radio", { name: "Red (out of filament)" })).toBeDisabled();
  await expect(page.getByRole("radio", { name: "Blue" })).toBeChecked();
  await visit(page, "/cart");
  await expect(page.getByText("is not available in Red at the moment")).toBeVisible();
  await expectSoundPage(page);
});

test("a paused shop says why and takes no order, but keeps the basket", async ({
  page,
  api,
  productPage,
}) => {
  await productPage.addToCart(await aProduct(api));
  await change(api, { pause_message: "Back on 5 January." });

  await visit(page, "/checkout");
  await expect(page.getByRole("main")).toContainText("Back on 5 January.");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible();
});

test("the owner's own policy replaces the standard one, as text, with statutory rights added", async ({
  page,
  api,
}) => {
  const article = page.getByRole("article");
  await visit(page, "/return-policy");
  await expect(article).toContainText("within 14 days of delivery");

  await change(api, { returns_policy: "# Swaps\n- <b>Any</b> colour" });
  await page.reload();
  await expect(article.getByRole("heading", { level: 2 })).toHaveText(["Swaps"]);
  await expect(article.getByRole("listitem")).toHaveText(["<b>Any</b> colour"]);
  await expect(article).toContainText("statutory rights");
});
