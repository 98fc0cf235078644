import { aProduct, aPromotion, changeProduct } from "../builders/index.ts";
import { REFERENCE, THANDI } from "./fixtures/checkout-page.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

test("checkout checks each field, takes details as people type them, and keeps them", async ({
  page,
  api,
  productPage,
  checkout,
  faults,
}) => {
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const main = page.getByRole("main");
  await productPage.addToCart(await aProduct(api, { price: 700 }));

  await visit(page, "/checkout?step=review");
  await expect(page).toHaveURL("/checkout");
  await field("Phone").fill("082 123 456");
  await field("Phone").blur();
  await expect(field("Phone")).toHaveAccessibleDescription(/Enter a phone number such as/);
  await checkout.press("Continue to Shipping");
  await expect(page.getByRole("alert")).toHaveText(
    "Missing information: Please fill in all required fields in the customer information section.",
  );
  await expect(field("First Name")).toBeFocused();
  await expectSoundPage(page);
  await checkout.enterCustomer({ Email: " Thandi@Example.COM ", Phone: "+27 (0)82 123 4567" });

  await checkout.press("Continue to Review");
  await expect(page.getByRole("alert")).toHaveText("Shipping method required");
  await checkout.chooseShipping("Locker to Locker");
  await expect(field("Find a locker")).toHaveAccessibleDescription(
    "Choose a locker from the list.",
  );
  const lockers = page.getByRole("group", { name: "Lockers" });
  await lockers.getByRole("radio").first().check();
  await field("Find a locker").fill("zzzzzz");
  await expect(page.getByText("No lockers found.")).toBeVisible();
  await expect(lockers.getByRole("radio")).toBeChecked();
  await expectSoundPage(page);

  await checkout.chooseShipping("Locker to Door");
  await checkout.fill({
    "Street Address": "1 Church St",
    City: "Pretoria",
    "Postal Code": "0002",
    "Order Notes (Optional)": "Ring <twice>",
  });
  await field("Province").selectOption("Gauteng");
  await page.reload();
  await expect(field("Postal Code")).toHaveValue("0002");
  await expectSoundPage(page);
  const sent = page.waitForRequest("**/store/checkouts");
  const reference = await checkout.continueToReview();
  expect((await sent).postDataJSON().delivery).not.toHaveProperty("locker_code");
  for (const text of [
    "thandi@example.com",
    "082 123 4567",
    "Pretoria, Gauteng, 0002",
    "Ring <twice>",
    "FREE SHIPPING APPLIED",
  ]) {
    await expect(main).toContainText(text);
  }

  await page.goBack();
  await expect(field("City")).toHaveValue("Pretoria");
  expect(await checkout.continueToReview()).toBe(reference);

  faults.allow(/400.*\/store\/checkouts/);
  await checkout.applyCode("NO-SUCH-CODE");
  await expect(field("Promotion code")).toHaveAttribute("aria-invalid", "true");
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 700.00");
  await checkout.placeButton.click();
  await expect(page.getByRole("alert")).toContainText("three required boxes");
  await expectSoundPage(page);

  // The discount takes the goods below the threshold, so shipping is charged again.
  await checkout.applyCode((await aPromotion(api, 10)).code);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 710.00");
  await expect(main).not.toContainText("FREE SHIPPING APPLIED");
  const placing = page.waitForRequest("**/place");
  await checkout.place("Bank transfer");
  expect((await placing).postDataJSON()).toMatchObject({
    expected_total: 710,
    whatsapp_updates: false,
  });
  await expect(checkout.dialog).toContainText(reference);
  await expectSoundPage(page);

  await page.keyboard.press("Escape");
  await checkout.press("Copy reference");
  await expect(page.getByText("Reference copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(reference);
  await checkout.press("Dismiss");
  await expectSoundPage(page);
});

test("a change between Review and Place is named, and the basket survives it", async ({
  page,
  api,
  productPage,
  checkout,
  faults,
}) => {
  faults.allow(/409.*\/store\/checkouts/);
  const [kept, withdrawn] = [
    await aProduct(api, { price: 100 }),
    await aProduct(api, { price: 50 }),
  ];
  await productPage.addToCart(kept);
  await productPage.addToCart(withdrawn);
  // Left unanswered, as it could be the first to notice a change.
  await page.route("**/preview", () => undefined);
  await checkout.review();

  await changeProduct(api, kept, { price: 110 });
  await checkout.place("Bank transfer");
  await expect(page.getByRole("alert")).toContainText(kept.title);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 160.00");

  await expect(page.getByText("Your cart has changed")).toBeInViewport();
  await expect(page.getByRole("checkbox", { name: "I agree" })).not.toBeChecked();

  await changeProduct(api, withdrawn, { published: false });
  await checkout.place("Bank transfer");
  await expect(
    page.getByText(`${withdrawn.title} is no longer available, so we took it out`),
  ).toBeVisible();
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 110.00");
  await checkout.placeForTransfer();
});

test("a purchase works by keyboard alone", async ({ page, api }) => {
  const product = await aProduct(api, {
    colors: ["Red", "Blue"],
    bundles: [{ title: "Pair", price: 150, unit_count: 2 }],
  });
  const { keyboard } = page;
  async function tabTo(role, name: string | RegExp, ...keys: string[]) {
    const target = page.getByRole(role, { name }).first();
    await target.waitFor();
    for (let tabs = 0; tabs < 60; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    for (const key of keys) await keyboard.press(key);
  }

  await visit(page, `/products?q=${encodeURIComponent(product.title)}`);
  await tabTo("link", "Skip to content", "Enter");
  await tabTo("link", product.title, "Enter");
  await tabTo("radio", "Single", "ArrowDown");
  await tabTo("button", /^Red$/, "Enter");
  await tabTo("button", /^Blue$/, "Space");
  await tabTo("button", "Add to Cart", "Enter", "Alt+T");
  await tabTo("link", "View cart", "Enter");
  await tabTo("link", "Proceed to Checkout", "Enter");
  for (const [label, value] of Object.entries(THANDI)) {
    await tabTo("textbox", label);
    await keyboard.type(value);
  }
  await keyboard.press("Enter");
  await tabTo("radio", "Locker to Locker", "Space");
  await page.getByRole("group", { name: "Lockers" }).getByRole("radio").first().waitFor();
  await tabTo("searchbox", "Find a locker", "Tab", "Space");
  await tabTo("button", "Continue to Review", "Enter");
  await tabTo("radio", "PayFast", "ArrowDown");
  for (const name of ["I agree", "I have read", "I confirm"])
    await tabTo("checkbox", name, "Space");
  await tabTo("button", "Place Order", "Enter");
  await tabTo("button", "Continue to Confirmation", "Enter");

  await expect(page.getByRole("heading", { name: "Order Placed Successfully!" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(REFERENCE);
  await expect(page.getByRole("main")).toContainText("1 Red + 1 Blue");
});
