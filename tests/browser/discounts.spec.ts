import { aProduct, aPromotion, ok } from "../builders/index.ts";
import { CheckoutPage } from "./fixtures/checkout-page.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const summary = (page) => page.getByRole("region", { name: "Order Summary" });

test("every screen has the total with the code, and says what it does to free shipping", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  const { code } = await aPromotion(api, 10);
  const lost = page.getByRole("status").filter({ hasText: `Code ${code} costs you the free` });
  await productPage.addToCart(await aProduct(api, { price: 716 }));
  await visit(page, "/checkout");
  await checkout.enterCustomer();
  await checkout.chooseShipping("Locker to Door");
  await checkout.fill({ "Street Address": "1 Church St", City: "Pretoria", "Postal Code": "0002" });
  await page.getByLabel("Province").selectOption("Gauteng");
  await checkout.continueToReview();

  await checkout.applyCode(code);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 724.40");
  await expect(lost).toContainText("Add R 6.22 more to win it back, or remove the code.");

  await checkout.press("Back");
  await expect(page.getByRole("radio", { name: "Locker to Door" })).toHaveAccessibleName(/R 80.00/);
  await expect(summary(page)).toContainText("TotalR 724.40");
  await expect(lost).toBeVisible();
  await visit(page, "/products");
  await expect(page.getByRole("region", { name: "Your Cart" })).toContainText("TotalR 724.40");
  await visit(page, "/cart");
  await expect(summary(page)).toContainText("TotalR 724.40");
  await expect(lost).toBeVisible();
  await expectSoundPage(page);

  await checkout.press("Remove code");
  await expect(summary(page)).toContainText("Your order ships free.");
  await expect(summary(page)).toContainText("TotalR 716.00");
});

test("an automatic promotion shows in the cart, and follows the quantity", async ({
  page,
  api,
  productPage,
}) => {
  await productPage.addToCart(await aProduct(api, { price: 100 }));
  const { id } = await aPromotion(api, 25, { is_automatic: true });
  try {
    await visit(page, "/cart");
    await expect(summary(page)).toContainText("TotalR 75.00");
    await page.getByRole("button", { name: "Increase quantity" }).click();
    await expect(summary(page)).toContainText("TotalR 150.00");
    await expect(summary(page)).toContainText("Add R 666.66 more for FREE SHIPPING!");
  } finally {
    await ok(api.admin.delete(`/admin/promotions/${id}`));
  }
});

test("Place Order applies a code that was only typed, and shows the outcome before ordering", async ({
  page,
  api,
  productPage,
  checkout,
  faults,
}) => {
  faults.allow(/400.*\/store\/checkouts/);
  const { code } = await aPromotion(api, 10);
  await productPage.addToCart(await aProduct(api, { price: 12_000 }));
  await checkout.review();

  await checkout.fill({ "Promotion code": `${code}X` });
  await checkout.place("Bank transfer");
  await expect(page.getByText("Correct it above, or place the order without it.")).toBeInViewport();

  await checkout.fill({ "Promotion code": code });
  await checkout.placeButton.click();
  await expect(page.getByText("The total is now R 10 800.00.")).toBeInViewport();
  await page.setViewportSize({ width: 320, height: 700 });
  const amount = checkout.placeButton.getByText("R 10 800.00", { exact: true });
  expect(await amount.evaluate((span) => span.getClientRects().length)).toBe(1);

  await checkout.placeButton.click();
  await expect(checkout.dialog).toContainText("R 10 800.00");
});

test("a later visit's Review says that the basket's code has ended", async ({
  api,
  context,
  productPage,
  checkout,
  faults,
}) => {
  faults.allow(/400.*\/store\/checkouts/);
  const { id, code } = await aPromotion(api, 10);
  await productPage.addToCart(await aProduct(api, { price: 100 }));
  await checkout.review();
  await checkout.applyCode(code);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 90.00");
  await ok(api.admin.post(`/admin/promotions/${id}`, { status: "inactive" }));

  const later = new CheckoutPage(await context.newPage());
  await later.review();

  await expect(later.page.getByLabel("Promotion code")).toHaveValue(code);
  await expect(later.page.getByText("This code is not valid")).toBeVisible();
  await later.placeForTransfer();
});
