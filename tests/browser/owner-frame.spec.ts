import { refundByHand } from "../builders/books.ts";
import { anOwnersOrder, aProduct, singles } from "../builders/index.ts";
import { aPaidOrder } from "../builders/print-queue.ts";
import { expect, test } from "./fixtures/test.ts";
import { logIn, logInByForm, menu, press, section } from "./owner.ts";

/** On the server: a cookie that is only cleared comes back with any reply that is still on its way. */
async function endLogin(page) {
  expect((await page.request.delete("/auth/session")).status()).toBe(200);
}

test("a page whose script does not come says so, and opens at the next try", async ({
  page,
  api,
}) => {
  const fetched = new Set<string>();
  page.on("requestfinished", (request) => fetched.add(request.url()));
  await logIn(page, api.shop, "/app/more");
  const isNewScript = ({ href }: URL) =>
    href.includes("/app/assets/") && href.endsWith(".js") && !fetched.has(href);

  await page.route(isNewScript, (route) => route.abort());
  await page.getByRole("link", { name: "Shop settings" }).click();
  await expect(page.getByRole("alert")).toContainText("This page could not be opened");
  await expect
    .poll(() =>
      page
        .evaluate(() => (performance.getEntriesByType("navigation")[0] as any).type)
        .catch(String),
    )
    .toBe("reload");
  await expect(page.getByRole("alert")).toContainText("This page could not be opened");
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(page.getByRole("heading", { name: "Shop settings" })).toBeVisible();
});

test("a login that has ended leads to the login page without the browser's own buttons", async ({
  page,
  api,
}) => {
  await logInByForm(page, api.shop);
  await endLogin(page);
  await menu(page, "Workshop").click();
  await press(page, "Log in");
  await expect(page).toHaveURL("/app/login");

  await logInByForm(page, api.shop, "/app/more");
  await endLogin(page);
  await press(page, "Logout");
  await expect(page).toHaveURL("/app/login");
});

test("an open page says that its login has ended, and does not just fall silent", async ({
  page,
  api,
}) => {
  await logInByForm(page, api.shop);
  await expect(section(page, "Cash-up")).toBeVisible();
  await endLogin(page);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("button", { name: "Log in" })).toBeVisible();
});

test("the offer to undo a step leaves the menu in reach", async ({ page, api }) => {
  const { reference } = await aPaidOrder(api);
  await logIn(page, api.shop, `/admin/orders/${reference}`);
  for (const width of [320, 800]) {
    await page.setViewportSize({ width, height: 844 });
    await section(page, "Next step").getByRole("button").first().click();
    const toast = page.getByRole("listitem").filter({ hasText: "Order status updated" }).first();
    const { y: menuTop } = (await menu(page, "More").boundingBox())!;
    const foot = () => toast.evaluate((element) => element.getBoundingClientRect().bottom);
    await expect.poll(foot).toBeLessThanOrEqual(menuTop);
    await expect(toast.getByRole("button", { name: "Undo" })).toBeInViewport({ ratio: 1 });
  }
});

test("an order that was refunded in full is not led on, and a link's order gives its deadline", async ({
  page,
  api,
}) => {
  const refunded = await aPaidOrder(api);
  await refundByHand(api, refunded, 100);
  await logIn(page, api.shop, `/admin/orders/${refunded.reference}`);
  const next = section(page, "Next step");
  await expect(next.getByRole("button")).toHaveCount(0);
  await press(page, "It still goes out");
  await page.getByRole("alertdialog").locator("[type=submit]").click();
  await expect(next.getByRole("button").first()).toHaveText("Mark confirmed");

  const linked = await anOwnersOrder(api, [singles(await aProduct(api))]);
  await page.goto(`/admin/orders/${linked.reference}`);
  await expect(next).toContainText(/from its link. If it is still unpaid on .+, it is cancelled/);
});

test("a link to a part of a long form opens at that part", async ({ page, api }) => {
  await logIn(page, api.shop, "/app/quotes/estimator#files");
  await expect(page.locator("#files")).toBeInViewport();
});
