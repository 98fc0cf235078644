import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

/** Pages that need a basket or an order are checked in the tests that make one. */
const PAGES = [
  ["/", "Your ideas, made layer by layer."],
  ["/products", "Our Products"],
  ["/category/phone-stand", "Phone Stand"],
  ["/services", "Our 3D Printing Services"],
  ["/featured", "Featured 3D Prints"],
  ["/api-reference", "API reference"],
  ["/about", "About LBL 3D Printing"],
  ["/contact", "Get in Touch"],
  ["/order-now", "Print Your Own Parts"],
  ["/track", "Track an order"],
  ["/return-policy", "Return Policy"],
  ["/terms-and-conditions", "Terms and Conditions"],
  ["/privacy", "Privacy Notice"],
  ["/cart", "Shopping Cart"],
  ["/checkout", "Your cart is empty"],
  ["/no-such-page", "Oops! Page not found", 404],
  ["/products/no-such-product", "Product Not Found", 404],
  ["/custom-print/7", "Product Not Found", 404],
  ["/custom-print", "Product ID is required", 404],
  ["/category/garden-gnomes", "Garden Gnomes", 404],
  ["/quotation/none", "Quotation Not Found", 404],
  ["/track/LBL-22222", "Order Not Found", 404],
] as const;

for (const [path, heading, status = 200] of PAGES) {
  test(`${path} is sound, and says that it is a demo`, async ({ page, faults }) => {
    if (status === 404) faults.allow(new RegExp(`404.*${path}$`));
    const response = await visit(page, path);
    expect(response.status()).toBe(status);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expect(page.getByText("Demo shop")).toBeVisible();
    await expectSoundPage(page);
  });
}

test("a product's pictures come resized, and each loads only when it is asked for", async ({
  page,
}) => {
  await visit(page, "/category/phone-stand");
  await page.getByRole("main").getByRole("listitem").getByRole("heading").first().click();
  const pictures = page.getByRole("group", { name: "Pictures" }).getByRole("img");
  await expect(pictures).toHaveCount(1);
  await expect
    .poll(() => pictures.evaluate((image) => image.naturalWidth && image.currentSrc))
    .toMatch(/\/384\.avif$/);
  await expectSoundPage(page);

  await page.getByRole("button", { name: "Show picture 2" }).click();
  await expect(pictures.nth(1)).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole("button", { name: "Show picture 2" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});
