import { aProduct, changeProduct } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const badge = (page, count: number) => page.getByRole("link", { name: `Cart, ${count} item` });

test("the basket answers without the network, agrees across tabs and keeps to the stock", async ({
  page,
  api,
  context,
  productPage,
  faults,
}) => {
  const product = await aProduct(api, { price: 130, stock: 6 });
  await productPage.addToCart(product);
  const cart = await context.newPage();
  await visit(cart, "/cart");
  await expect(cart.getByText("Calculated at checkout")).toBeVisible();
  await expect(cart.getByRole("spinbutton")).toHaveAttribute("max", "6");
  await expectSoundPage(cart);

  faults.allow(/ERR_INTERNET_DISCONNECTED/);
  await context.setOffline(true);
  await cart.getByRole("button", { name: "Increase quantity" }).click({ clickCount: 4 });
  await expect(cart.getByRole("spinbutton")).toHaveValue("5");
  await expect(cart.getByRole("region", { name: "Order Summary" })).toContainText("Shipping FREE");
  await expect(badge(page, 5)).toBeVisible();
  await context.setOffline(false);

  await productPage.choose({ quantity: 2 });
  await productPage.addButton.click();
  await expect(page.getByText("we can supply only 1 more")).toBeVisible();
  await cart.getByRole("spinbutton").fill("99");
  await cart.reload();
  await expect(cart.getByRole("spinbutton")).toHaveValue("6");
  await cart.getByRole("button", { name: "Remove" }).click();
  await expect(cart.getByText("Your cart is empty")).toBeVisible();
  await expect(page.getByRole("link", { name: "Cart", exact: true })).toBeVisible();
});

test("the basket says what changed in the catalogue, and loses nothing in an outage", async ({
  page,
  api,
  productPage,
  faults,
}) => {
  const [changed, gone] = [await aProduct(api, { price: 100, stock: 5 }), await aProduct(api)];
  await productPage.addToCart(changed, { quantity: 3 });
  await productPage.addToCart(gone);
  await changeProduct(api, changed, { price: 120, stock: 2 });
  await changeProduct(api, gone, { published: false });

  faults.allow(/503/);
  await page.route("**/store/catalog/**", (route) => route.fulfill({ status: 503, json: {} }));
  await visit(page, "/cart");
  await expect(page.getByText("We could not check prices and stock")).toBeVisible();
  await expect(badge(page, 4)).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole("status").getByRole("listitem")).toHaveText([
    `We can supply only 2 of ${changed.title}, so we lowered the quantity.`,
    `The price of ${changed.title} changed from R 100.00 to R 120.00.`,
    `${gone.title} is no longer available, so we took it out of your cart.`,
  ]);
  await expect(badge(page, 2)).toBeVisible();
  await page.getByRole("button", { name: "Got it" }).click();
  await expect(page.getByText("Your cart has changed")).toBeHidden();
});

test("a long name and a large price do not push the page sideways", async ({
  page,
  api,
  productPage,
}) => {
  await productPage.addToCart(
    await aProduct(api, { title: "Unbroken_file_name_".repeat(4), price: 899_999 }),
  );
  await visit(page, "/products?q=unbroken");
  await expect(page.getByRole("region", { name: "Your Cart" })).toContainText("R 899 999.00");
  await expectSoundPage(page);
});

test("corrupt storage is an empty basket that works", async ({ page, api, productPage }) => {
  await visit(page, "/about");
  await page.evaluate(() => {
    localStorage.cart = '[{"item":';
    localStorage.lastOrder = "7";
    localStorage.orders = '[null,{"reference":1}]';
    localStorage.placing = '{"cart_id":"../x"}';
    localStorage.cartCode = "{}";
    sessionStorage.checkout = '{"email":{},"locker":1}';
  });
  await visit(page, "/order-confirmation");
  await expect(page).toHaveURL("/products");
  await productPage.addToCart(await aProduct(api));
  await visit(page, "/checkout");
  await expect(page.getByLabel("Email", { exact: true })).toHaveValue("");
  await expect(badge(page, 1)).toBeVisible();
});

test("with storage blocked a shopper can still buy, and reload the confirmation", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
  await productPage.addToCart(await aProduct(api));
  await badge(page, 1).click();
  await page.getByRole("link", { name: "Proceed to Checkout" }).click();
  await checkout.enterCustomer();
  await checkout.chooseShipping("Free Collection");
  const reference = await checkout.continueToReview();
  await checkout.placeForTransfer();
  await page.reload();
  await expect(page.getByRole("region", { name: "Payment" })).toContainText(reference);
});
