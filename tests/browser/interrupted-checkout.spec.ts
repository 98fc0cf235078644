import { aProduct, aPromotion, changeProduct, stockOf } from "../builders/index.ts";
import { CheckoutPage } from "./fixtures/checkout-page.ts";
import { ProductPage } from "./fixtures/product-page.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const placedHeading = (page) => page.getByRole("heading", { name: "Order Placed Successfully!" });
const payment = (page) => page.getByRole("region", { name: "Payment" });

/** The shop gets the next Place Order, and its answer never arrives. */
const loseReply = (page) =>
  page.route("**/place", (route) => route.fetch().then(() => route.abort()), { times: 1 });

test("told that the shop is busy, the page waits and tries again, at Review and at Place Order", async ({
  page,
  api,
  productPage,
  checkout,
  faults,
}) => {
  faults.allow(/503/);
  const busy = { status: 503, json: { code: "busy", message: "The shop is very busy." } };
  for (const route of ["**/store/checkouts", "**/place"])
    await page.route(route, (call) => call.fulfill(busy), { times: 1 });
  const waiting = page.getByRole("status").filter({ hasText: "We keep trying for you" });
  const product = await aProduct(api);
  await productPage.addToCart(product);

  await Promise.all([checkout.review(), expect(waiting).toBeVisible()]);
  await expect(waiting).toBeHidden();
  await Promise.all([checkout.placeForTransfer(), expect(waiting).toBeVisible()]);

  await expect(placedHeading(page)).toBeVisible();
  expect(await stockOf(api, product)).toBe(9);
});

test("a price that rises is told in every tab, in view, and must be agreed to again", async ({
  page,
  api,
  context,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api, { price: 100 });
  await productPage.addToCart(product);
  await checkout.review();
  await checkout.agree();
  await changeProduct(api, product, { price: 130 });

  const cart = await context.newPage();
  await visit(cart, "/cart");

  const notice = `The price of ${product.title} changed from R 100.00 to R 130.00.`;
  await expect(cart.getByText(notice)).toBeInViewport();
  await page.bringToFront();
  await expect(page.getByText(notice)).toBeInViewport();
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 130.00");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
  await checkout.placeForTransfer();
  await expect(cart.getByText("Your cart is empty")).toBeVisible();
  await expect(cart.getByText("Your cart has changed")).toBeHidden();
});

test("a price that goes back and forth is told with today's last", async ({
  page,
  api,
  productPage,
}) => {
  const product = await aProduct(api, { price: 100 });
  await productPage.addToCart(product);

  for (const price of [130, 100, 130]) {
    await changeProduct(api, product, { price });
    await visit(page, "/cart");
    await expect(page.getByText("The price of").last()).toContainText(`to R ${price}.00.`);
  }
});

test("a duplicated tab's details are not ordered by the tab that shows others", async ({
  page,
  api,
  productPage,
  checkout,
  faults,
}) => {
  faults.allow(/409.*\/place/);
  await productPage.addToCart(await aProduct(api));
  const reference = await checkout.review();
  // Like a duplicate, a window that a page opens starts with a copy of its session storage.
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open("/cart")),
  ]);
  expect(await new CheckoutPage(copy).review({ "First Name": "Naledi" })).toBe(reference);

  await checkout.place("Bank transfer");
  await expect(page.getByRole("alert")).toContainText("perhaps in another tab");

  await checkout.placeForTransfer();
  await expect(page.getByText("Thank you, Thandi.")).toBeVisible();
});

test("a confirmation keeps its own bank details when another tab orders", async ({
  page,
  api,
  context,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api);
  await productPage.addToCart(product);
  const first = await checkout.review();
  await checkout.placeForTransfer();

  const other = new CheckoutPage(await context.newPage());
  await new ProductPage(other.page).addToCart(product);
  await other.review();
  await other.placeForTransfer();

  await expect(payment(page)).toContainText(first);
  await page.reload();
  await expect(payment(page)).toContainText(first);
});

test("with storage blocked, a reload before any payment does not say that one failed", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await productPage.addToCart(await aProduct(api));
  await page.locator('header a[href="/cart"]:visible').click();
  await page.getByRole("link", { name: "Proceed to Checkout" }).click();
  await checkout.enterCustomer();
  await checkout.chooseShipping("Free Collection");
  await checkout.continueToReview();
  await checkout.place("PayFast");
  await expect(page).toHaveURL(/key=/);

  await page.reload();

  await expect(page.getByRole("button", { name: "Pay with PayFast", exact: true })).toBeVisible();
});

test("after Place Order while offline, the cart can be changed and ordered", async ({
  page,
  api,
  context,
  productPage,
  checkout,
  faults,
}) => {
  faults.allow(/ERR_INTERNET_DISCONNECTED/);
  const product = await aProduct(api, { price: 100 });
  await productPage.addToCart(product);
  const reference = await checkout.review();
  await context.setOffline(true);
  await checkout.place("Bank transfer");
  await expect(page.getByRole("alert")).toContainText("Failed to place order. Please try again.");
  await context.setOffline(false);

  await visit(page, "/cart");
  await page.getByRole("spinbutton").fill("3");
  await visit(page, "/checkout?step=review");

  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 300.00");
  await checkout.placeForTransfer();
  await expect(payment(page)).toContainText(reference);
  expect(await stockOf(api, product)).toBe(7);
});

test.describe("when the reply to Place Order is lost", () => {
  let product, reference: string;

  test.beforeEach(async ({ page, api, productPage, checkout, faults }) => {
    faults.allow(/ERR_FAILED/);
    product = await aProduct(api, { stock: 2 });
    await productPage.addToCart(product);
    reference = await checkout.review();
    await loseReply(page);
  });

  test.afterEach(async ({ api }) => expect(await stockOf(api, product)).toBe(1));

  test("trying again gives the same order", async ({ page, checkout }) => {
    await checkout.place("Bank transfer");
    await expect(page.getByRole("alert")).toContainText("Failed to place order. Please try again.");

    await checkout.placeForTransfer();

    await expect(payment(page)).toContainText(reference);
  });

  test("the next look at the cart finds the order, and keeps what was added since", async ({
    page,
    api,
    productPage,
    checkout,
  }) => {
    await checkout.place("Bank transfer");
    await expect(page.getByRole("alert")).toBeVisible();
    const later = await aProduct(api);
    await productPage.addToCart(later);

    await visit(page, "/checkout?step=review");

    await expect(placedHeading(page)).toBeVisible();
    await expect(payment(page)).toContainText(reference);
    await visit(page, "/cart");
    await expect(page.getByRole("list", { name: "Items" }).getByRole("link")).toHaveText([
      later.title,
    ]);
  });

  test("another tab at Review does not order it again", async ({ page, context, checkout }) => {
    const other = new CheckoutPage(await context.newPage());
    await other.review();
    await checkout.place("Bank transfer");
    await expect(page.getByRole("alert")).toBeVisible();

    await other.place("Bank transfer");

    await expect(payment(other.page)).toContainText(reference);
  });
});

test("a browser keeps each of its orders, through a reload with the bank details open", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api);
  await productPage.addToCart(product);
  const first = await checkout.review();
  await checkout.place("Bank transfer");
  await expect(checkout.dialog).toContainText("Account number");
  await page.reload();
  await expect(payment(page)).toContainText(first);
  await expect(page.getByRole("main")).toContainText("082 123 4567");

  await productPage.addToCart(product);
  const second = await checkout.review();
  await checkout.place("PayFast");
  await expect(checkout.dialog).toContainText(second);
  await page.reload();
  await expect(page.getByRole("button", { name: "Pay with PayFast", exact: true })).toBeVisible();

  await visit(page, "/track");
  await expect(page.getByRole("main").getByRole("link")).toHaveText([second, first]);
  await expectSoundPage(page);
  await page.getByLabel("Order reference").fill(`Ref: ${first}`);
  await page.keyboard.press("Enter");
  await expect(payment(page)).toContainText("Account number");
  await page.reload();
  await expect(payment(page)).toContainText(first);
});

test("a cancelled order joins the basket once, with its code and what was typed", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api, { price: 100 });
  const { code } = await aPromotion(api, 10, { limit: 1 });
  await productPage.addToCart(product);
  const reference = await checkout.review();
  await checkout.applyCode(code);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 90.00");
  await checkout.placeForTransfer();
  await productPage.addToCart(product, { quantity: 3 });

  await visit(page, `/track/${reference}`);
  await checkout.press("Cancel order and restore my cart");
  await checkout.press("Yes, cancel it");
  await expect(page.getByRole("spinbutton")).toHaveValue("4");
  await page.goBack();
  await checkout.press("Put these items back in my cart");
  await expect(page.getByRole("spinbutton")).toHaveValue("4");

  await visit(page, "/checkout?step=review");
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 360.00");
  await expect(page.getByRole("main")).toContainText("thandi@example.com");
});
