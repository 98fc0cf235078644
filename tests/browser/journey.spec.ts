import { aProduct, stockOf } from "../builders/index.ts";
import { expect, test, visit } from "./fixtures/test.ts";
import { logIn, section, unfold } from "./owner.ts";

test("a shopper on a phone buys a mixed-colour 3-pack by bank transfer, and the owner sees it", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api, {
    price: 100,
    stock: 10,
    colors: ["Red", "Blue", "Green"],
    bundles: [{ title: "3-pack", price: 250, unit_count: 3 }],
  });

  await visit(page, "/");
  await page.getByRole("button", { name: "Menu" }).click();
  await page
    .getByRole("navigation", { name: "Main" })
    .getByRole("link", { name: "Products" })
    .click();
  await page.getByRole("searchbox").fill(product.title);
  await expect(page).toHaveURL(/q=/);
  await page.getByRole("link", { name: product.title }).click();
  await productPage.choose({ bundle: "3-pack", colors: ["Red", "Blue", "Red"] });
  await productPage.addButton.click();
  await page.getByRole("link", { name: "View cart" }).click();
  await expect(page.getByText("Add R 400.00 more for FREE SHIPPING!")).toBeVisible();
  await page.getByRole("link", { name: "Proceed to Checkout" }).click();

  await checkout.enterCustomer();
  await checkout.chooseShipping("Locker to Locker");
  const locker = page.getByRole("group", { name: "Lockers" }).locator("label").first();
  await locker.click();
  const [lockerName] = (await locker.innerText()).split("\n");
  const reference = await checkout.continueToReview();
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 310.00");
  await checkout.place("Bank transfer");
  for (const detail of [reference, "R 310.00", "Account number", "Branch code"]) {
    await expect(checkout.dialog).toContainText(detail);
  }
  await checkout.press("Continue to Confirmation");

  await expect(page).toHaveURL("/order-confirmation");
  const shown = [
    "Order Placed Successfully!",
    reference,
    "Awaiting your transfer",
    "Account number",
    "2 Red + 1 Blue",
    lockerName!.trim(),
  ];
  for (const text of shown) await expect(page.getByRole("main")).toContainText(text);
  await expect(page.getByRole("link", { name: "Cart", exact: true })).toBeVisible();

  await logIn(page, api.shop);
  const waiting = page.getByRole("region", { name: "Awaiting payment" });
  await waiting.getByRole("link", { name: reference }).click();
  await expect(page.getByRole("heading", { name: reference })).toBeVisible();
  await expect(page.getByRole("region", { name: "Items" })).toContainText(/2 Red \+ 1 Blue/);
  await unfold(page, "Customer", "Delivery");
  await expect(section(page, "Customer")).toContainText("Thandi Mokoena");
  await expect(page.getByRole("region", { name: "Delivery" })).toContainText(lockerName!.trim());
  expect(await stockOf(api, product)).toBe(7);
});
