import { act, aProduct, ok, placeOrder, singles } from "../builders/index.ts";
import { expect, expectSoundPage, test, visit } from "./fixtures/test.ts";

test("anyone with the reference follows an order live, and only its key shows the rest", async ({
  page,
  api,
  context,
}) => {
  const order = await placeOrder(api, { items: [singles(await aProduct(api), 1, "Blue")] });
  const main = page.getByRole("main");

  await visit(page, "/track");
  await page.getByLabel("Order reference").fill("my order");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Order reference")).toHaveAccessibleDescription(
    /five letters or digits/,
  );
  await page
    .getByLabel("Order reference")
    .fill(` ${order.reference.toLowerCase().replace("-", " ")}`);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/track/${order.reference}`);
  await expect(main).toContainText("Blue");
  await expect(main).not.toContainText("@");

  const own = await context.newPage();
  const referrers: string[] = [];
  own.on("request", (request) => referrers.push(request.headers().referer ?? ""));
  await visit(own, `/track/${order.reference}?key=${order.key}`);
  await expect(own.getByRole("main")).toContainText("@");
  await expect(own.getByRole("region", { name: "Payment" })).toContainText("Account number");
  await expectSoundPage(own);

  await own.getByRole("button", { name: "Cancel order" }).click();
  await own.getByRole("button", { name: "Keep my order" }).click();
  await expect(own.getByRole("button", { name: "Cancel order" })).toBeFocused();

  await ok(act(api, order, "paid", { paid: true }));
  await expect(own.getByRole("heading", { name: "Payment received" })).toBeVisible();
  await ok(act(api, order, "status", { status: "started_printing" }));
  await ok(act(api, order, "status", { status: "packed" }));
  await expect(main.getByRole("status")).toHaveText("Packed");
  await expect(main.locator("ol > li").last()).toContainText("Packed");
  await expect(main.locator("ol > li").first()).toContainText("Pending");
  await expectSoundPage(page);
  expect(referrers.join()).not.toContain(order.key);

  await visit(page, `/order-confirmation?ref=${order.reference}&key=wrong`);
  await expect(page).toHaveURL(`/track/${order.reference}`);
});

test("a tracking page catches up after its connection was lost", async ({ page, api, faults }) => {
  faults.allow(/ERR_FAILED/);
  const order = await placeOrder(api);
  await page.route("**/events", (route) => route.abort(), { times: 1 });
  const lost = page.waitForEvent("requestfailed");
  await visit(page, `/track/${order.reference}`);
  await lost;
  await page.waitForResponse("**/events");

  await ok(act(api, order, "paid", { paid: true }));
  await ok(act(api, order, "status", { status: "packed" }));
  await expect(page.getByRole("main").getByRole("status")).toHaveText("Packed");
});
