import { aCsvStatement, importStatement, refundByHand, setVatNumber } from "../builders/books.ts";
import { act, aProduct, jobsOf, ok, ownerView, placeOrder, singles } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";
import { confirm, logIn, press, section, unfold } from "./owner.ts";

test("the owner writes off 50c, moves a credit to the right order, and lets a refunded one go out", async ({
  page,
  api,
}) => {
  const items = [singles(await aProduct(api, { price: 99.5 }))];
  const [wrong, right] = [await placeOrder(api, { items }), await placeOrder(api, { items })];
  await importStatement(api, aCsvStatement([[wrong.reference, 99]]));
  const concerns = section(page, "Money to sort out");

  await logIn(page, api.shop, `/app/shop-orders/${wrong.reference}`);
  await press(concerns, "Write it off");
  await confirm(page, "Write it off");
  await expect(concerns).toBeHidden();
  await unfold(page, "Invoices", "Payment");
  await expect(section(page, "Invoices")).toContainText("R 99.00");

  await page.getByRole("button", { name: /^Move: / }).click();
  await page.getByLabel("Order reference").fill(right.reference.toLowerCase());
  await confirm(page, "Move it");
  expect(await ownerView(api, wrong)).toMatchObject({ amount_due: 99.5, amount_written_off: 0 });

  await ok(act(api, right, "paid", { paid: true }));
  await refundByHand(api, right, 99.5);
  await page.goto(`${api.shop.url}/app/shop-orders/${right.reference}`);
  await press(concerns, "It still goes out");
  await confirm(page, "It still goes out");
  expect(await jobsOf(api, right)).toHaveLength(1);
});

test("above R5 000 with VAT, checkout asks for the address that the invoice needs", async ({
  page,
  api,
  checkout,
}) => {
  const product = await aProduct(api, { price: 5200 });
  await setVatNumber(api);
  try {
    await visit(page, `/products/${product.handle}`);
    await page.getByRole("button", { name: "Add to Cart" }).first().click();
    await visit(page, "/checkout");
    await checkout.enterCustomer();
    await checkout.chooseShipping("Free Collection");
    await checkout.press("Continue to Review");
    await expect(page.getByLabel("Street Address", { exact: true })).toBeFocused();
    await expectSoundPage(page);

    await checkout.fill({
      "Street Address": "5 Kerk Street",
      City: "Bloemfontein",
      "Postal Code": "9301",
    });
    await page.getByLabel("Province").selectOption("Free State");
    const reference = await checkout.continueToReview();
    await checkout.placeForTransfer();

    const { billing_address } = await ownerView(api, { reference });
    expect(billing_address).toMatchObject({ address: "5 Kerk Street", postal_code: "9301" });
  } finally {
    await setVatNumber(api, null);
  }
});
