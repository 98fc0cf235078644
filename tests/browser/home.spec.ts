import { expect, test, visit } from "./fixtures/test.ts";

const featured = (page) => page.getByRole("region", { name: "Featured Products" });
const expectSlide = (page, slide: number) =>
  expect(featured(page).getByText(/^\d of \d$/)).toContainText(`${slide} of`);

test("the carousel shows six at a time, turns every 8 s, wraps, and can be stilled", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page, "/");
  await expect(featured(page).getByRole("listitem")).toHaveCount(6);
  await expect(page.getByRole("button", { name: "Play slides" })).toBeEnabled();
  await page.clock.pauseAt(Date.now() + 60_000);
  await expectSlide(page, 1);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.getByRole("button", { name: "Pause slides" }).waitFor();
  await page.clock.runFor(7900);
  await expectSlide(page, 1);
  await page.clock.runFor(200);
  await expectSlide(page, 2);
  await expect(featured(page).getByRole("list")).toHaveCSS("animation-duration", "0.8s");

  await page.getByRole("button", { name: "Pause slides" }).click();
  await page.clock.runFor(9000);
  await expectSlide(page, 2);
  await page.getByRole("button", { name: "Previous slide" }).click({ clickCount: 2 });
  await expect(featured(page).getByText(/^(\d) of \1$/)).toBeVisible();
  await expect(featured(page).getByRole("listitem")).toHaveCount(6);
  await page.getByRole("button", { name: "Next slide" }).click();
  await expectSlide(page, 1);
});

test("the phone menu closes on a choice, and Home says when it is loading, failed or empty", async ({
  page,
  faults,
}) => {
  faults.allow(/503/);
  const menu = page.getByRole("navigation", { name: "Main" });
  await visit(page, "/about");
  let answer = { status: 503, json: {} };
  await page.route("**/store/catalog/products?*", (route) => route.fulfill(answer));

  await page.getByRole("button", { name: "Menu" }).click();
  await menu.getByRole("link", { name: "Home" }).click();
  await expect(menu).toBeHidden();
  await expect(page.getByText("Loading our latest 3D printed products...")).toBeVisible();
  await expect(page.getByText("We could not load the products.")).toBeVisible();
  answer = { status: 200, json: { products: [], count: 0 } };
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("No products available at the moment.")).toBeVisible();

  await page.getByRole("link", { name: "Rapid Prototyping" }).click();
  await expect(page.getByRole("heading", { name: "Rapid Prototyping", level: 2 })).toBeInViewport();
  await page.locator("#prototyping").getByRole("link", { name: "Request this Service" }).click();
  await expect(page).toHaveURL("/contact?service=prototyping");
});
