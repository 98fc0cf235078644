import { aProduct, aPromotion } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

const heading = (page, name: string) => page.getByRole("heading", { name });

test("Zoë O'Neil pays R 89.99 for Salt & Pepper (2*), and can return in another browser", async ({
  page,
  api,
  browser,
  productPage,
  checkout,
}) => {
  const product = await aProduct(api, { title: "Salt & Pepper (2*)", price: 99.99 });
  const code = (await aPromotion(api, 10)).code;
  await productPage.addToCart(product);
  const reference = await checkout.review({ "First Name": "Zoë", "Last Name": "O'Neil" });
  await checkout.applyCode(` ${code.toLowerCase()} `);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 89.99");

  const form = await checkout.placeForPayfast();
  expect(Object.fromEntries(form)).toMatchObject({
    amount: "89.99",
    m_payment_id: reference,
    name_first: "Zoë",
    name_last: "O'Neil",
  });

  // The return may come before PayFast's notification, and to a browser that knows nothing.
  const other = await browser.newPage();
  await visit(other, form.get("return_url")!);
  await expect(heading(other, "Confirming your payment")).toBeVisible();

  await page.getByRole("button", { name: /^Pay\b/ }).click();
  for (const screen of [page, other]) {
    await expect(heading(screen, "Payment received")).toBeVisible();
    for (const text of [reference, "Zoë O'Neil", "Salt & Pepper (2*)", "R 89.99"]) {
      await expect(screen.getByRole("main")).toContainText(text);
    }
  }
  await other.close();
  await visit(page, form.get("cancel_url")!);
  await expect(heading(page, "Payment received")).toBeVisible();
});

test.describe("after cancelling at PayFast", () => {
  let product, reference: string;

  test.beforeEach(async ({ page, api, productPage, checkout }) => {
    product = await aProduct(api, { price: 120, stock: 2, colors: ["Red", "Teal"] });
    await productPage.addToCart(product, { colors: ["Teal"], quantity: 2 });
    reference = await checkout.review();
    await checkout.placeForPayfast();
    await page.getByRole("button", { name: "Cancel" }).click();
    await expect(heading(page, "Your payment was not completed")).toBeVisible();
  });

  test("the same order can be paid again, also from a plain /checkout", async ({
    page,
    checkout,
  }) => {
    await expectSoundPage(page);
    await visit(page, "/checkout");
    await checkout.press("Pay again with PayFast");
    await page.waitForURL("**/eng/process");
    await page.getByRole("button", { name: /^Pay\b/ }).click();
    await expect(heading(page, "Payment received")).toBeVisible();
    await expect(page.getByRole("main")).toContainText(reference);
  });

  test("it can be switched to a transfer, in another browser too", async ({ page, browser }) => {
    const other = await browser.newPage();
    await visit(other, page.url());
    await other.getByRole("button", { name: "Switch to bank transfer" }).click();
    for (const screen of [other, page]) {
      await expect(heading(screen, "Awaiting your transfer")).toBeVisible();
      await expect(screen.getByRole("region", { name: "Payment" })).toContainText(reference);
    }
    await other.close();
  });

  test("it can be cancelled, which gives back the basket, its stock and what was typed", async ({
    page,
    checkout,
  }) => {
    await checkout.press("Cancel order and restore my cart");
    await expect(page).toHaveURL("/cart");
    await expect(page.getByRole("link", { name: product.title })).toBeVisible();
    await expect(page.getByRole("list", { name: "Items" })).toContainText("Teal");
    await expect(page.getByRole("spinbutton")).toHaveValue("2");

    await visit(page, "/checkout?step=review");
    await expect(checkout.placeButton).toHaveText("Place Order & Pay R 240.00");
    await expect(page.getByRole("main")).toContainText("082 123 4567");
    await expect(page.getByRole("main")).not.toContainText(reference);
  });
});

test("below R 5.00 PayFast is not offered, and an order of R 0.00 needs no payment", async ({
  page,
  api,
  productPage,
  checkout,
}) => {
  await productPage.addToCart(await aProduct(api, { price: 4.99 }));
  await checkout.review();
  await expect(
    page.getByRole("radio", { name: "PayFast takes payments of R 5.00 or more" }),
  ).toBeDisabled();
  await expect(page.getByRole("radio", { name: /^Bank transfer/ })).toBeChecked();

  await checkout.applyCode((await aPromotion(api, 100)).code);
  await expect(checkout.placeButton).toHaveText("Place Order & Pay R 0.00");
  await checkout.agree();
  await checkout.placeButton.click();
  await expect(heading(page, "Payment received")).toBeVisible();
});
