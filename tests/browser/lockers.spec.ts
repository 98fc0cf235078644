import { aProduct } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

test("a shopper finds the nearest locker with its hours, and is told when the order fits no box", async ({
  page,
  context,
  api,
  productPage,
  checkout,
  faults,
}) => {
  await context.grantPermissions(["geolocation"]);
  await context.setGeolocation({ latitude: -33.9412, longitude: 18.8634 });
  await productPage.addToCart(await aProduct(api));
  await visit(page, "/checkout");
  await checkout.enterCustomer();
  await checkout.chooseShipping("Locker to Locker");
  const asked = page.waitForRequest(/near=-33.94%2C18.86&/);
  await checkout.press("Show lockers near me");
  await asked;
  const nearest = page.getByRole("group", { name: "Lockers" }).locator("label").first();
  await expect(nearest).toContainText(/Die Boord.*Open 24 hours.*1 km/);
  await nearest.click();
  await page.getByLabel("Find a locker").fill("Westdene");
  await expect(page.getByRole("radio", { name: /Westdene/ })).toBeVisible();
  await expect(page.getByRole("radio", { name: /Die Boord/ }), "stays in view").toBeChecked();
  await expectSoundPage(page);

  await productPage.addToCart(await aProduct(api, { dimensions: "90 x 10 x 10 cm" }));
  // Opened straight at Review, the page asks the shop before it knows the sizes, and is refused.
  faults.allow(/400.*\/store\/checkouts/);
  await visit(page, "/checkout?step=review");
  await expect(
    page.getByRole("radio", { name: /Locker to Locker.*collection only/ }),
  ).toBeDisabled();
  await checkout.chooseShipping("Free Collection");
  await checkout.continueToReview();
});
