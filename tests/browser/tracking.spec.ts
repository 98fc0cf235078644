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

test("a buyer sees where and when to collect, and a part refund", async ({ page, api }) => {
  const order = await placeOrder(api, { price: 200 });
  await ok(act(api, order, "paid", { paid: true }));
  await ok(act(api, order, "status", { status: "couriered" }));
  const refund = { method: "by_hand", amount: 35, reason: "A scratch", request_id: order.key };
  await ok(act(api, order, "refunds", refund));

  await visit(page, `/track/${order.reference}`);
  await expect(page.getByRole("main")).toContainText(api.info.collection_address);
  await expect(page.getByRole("main")).toContainText(api.info.hours);

  await visit(page, `/track/${order.reference}?key=${order.key}`);
  await expect(page.getByRole("region", { name: "Payment" })).toContainText("refunded R 35.00");
});

test("a paused shop with no bank details promises no date, and points at nothing", async ({
  page,
  api,
}) => {
  const product = await aProduct(api);
  const order = await placeOrder(api);
  const { bank_account } = (await ok(api.admin.get("/admin/shop/settings"))).settings;
  const change = (fields) =>
    ok(api.admin.post("/admin/shop/settings", { ...fields, password: api.shop.owner.password }));
  await visit(page, `/products/${product.handle}`);
  await expect(page.getByRole("main")).toContainText("Expected dispatch");

  await change({ bank_account: null, pause_message: "Back in January." });
  try {
    await page.reload();
    await expect(page.getByRole("main")).not.toContainText("Expected");
    await visit(page, `/track/${order.reference}?key=${order.key}`);
    await expect(page.getByRole("main")).not.toContainText("Expected");
    await expect(page.getByRole("region", { name: "Payment" })).toContainText(
      "R 100.00 is still to pay, but we cannot show our bank details just now.",
    );
  } finally {
    await change({ bank_account, pause_message: null });
  }
});

test("the pages that are made in the browser have a heading in their first HTML", async ({
  request,
}) => {
  for (const path of ["/cart", "/checkout", "/order-confirmation"]) {
    expect((await (await request.get(path)).text()).match(/<h1/g), path).toHaveLength(1);
  }
});
